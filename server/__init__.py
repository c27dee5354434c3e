"""The top floor: the command line, Evennia's settings and hooks, and the protocols."""
