"""The Django app that keeps all that Evennia does not."""
