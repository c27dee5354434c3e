"""Setting up a character's state in one line."""

from world.records.character_state import CharacterState


def with_columns(state, **changes):
    """Return the state with these values, each named as its column is: `hp=3, arrests=12`."""
    columns = state.columns()
    assert changes.keys() <= columns.keys(), changes
    return CharacterState.from_columns(columns | changes)
