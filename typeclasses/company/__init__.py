"""Players together: crews, channels and mail."""
