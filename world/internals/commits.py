"""Opening and closing a transaction, as the Server does for every line and timer.

Django's checks cost more than the driver's work. When all is as usual, they are passed over.
"""

from django.db.backends.base.base import BaseDatabaseWrapper


def set_autocommit(connection: BaseDatabaseWrapper, autocommit: bool) -> None:
    if _is_as_usual(connection):
        connection._set_autocommit(autocommit)
        connection.autocommit = autocommit
    else:
        connection.set_autocommit(autocommit)


def commit(connection: BaseDatabaseWrapper) -> None:
    if _is_as_usual(connection):
        with connection.wrap_database_errors:
            connection.connection.commit()
        connection.errors_occurred = False
    else:
        connection.commit()


def _is_as_usual(connection: BaseDatabaseWrapper) -> bool:
    """Whether it is open, in no `atomic` block, and has nothing to call after a commit."""
    is_open = connection.connection is not None
    return is_open and not (connection.in_atomic_block or connection.run_on_commit)
