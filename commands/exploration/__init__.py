"""Commands for looking, travelling and using skills."""
