"""Commands for an account: logging in, making characters, and display settings."""
