"""The Django app that stores all that Evennia does not: the tables, and the queries on them."""
