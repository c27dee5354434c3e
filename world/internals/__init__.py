"""Every place where the game leans on the insides of Evennia, Twisted or Django.

    amp            many clients' output in one message to the Portal
    cmdsets        command instances that players share, and an index of them by name
    garbage        the garbage collector, run by hand, and the cycles that it would miss
    indexes        indexes on Evennia's tables
    portal         the Portal service's private hooks
    private_names  the other private names
    tables         plain SQL on Evennia's tables

No other module may use a library's private name. What each of these gains is in
docs/developers/performance.md. After upgrading a library, run tests/world/internals first.
"""
