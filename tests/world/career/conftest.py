import pytest

from tests.support.states import with_columns


@pytest.fixture
def grant():
    """Hand a player standing, money, arrests, or anything in a Career."""

    def give(player, arrests=0, **gains):
        body = player.angel.body
        body.change(
            with_columns(
                body.state.gaining(**gains), arrests=body.state.reputation.arrests + arrests
            )
        )

    return give
