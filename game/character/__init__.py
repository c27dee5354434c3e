"""A character outside any one rule set: sheet, skills, gear, experience and healing."""
