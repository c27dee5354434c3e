"""Players together: crews and their headquarters, talk, mail and the ladder."""
