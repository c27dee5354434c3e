"""The web pages: play, the rule reference and shared replays."""
