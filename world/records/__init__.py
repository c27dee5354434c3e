"""The Django app that keeps sheets, fights, rule books and the places of things."""
