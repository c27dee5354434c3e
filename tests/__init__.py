"""A package, or the `tests` that one of Evennia's dependencies installs would be found instead."""
