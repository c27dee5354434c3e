"""`python -m tests.bench.seeding DATA COUNT` makes a game with that many accounts in it.

Each has one of the ready-made Angels. Signing them all up would take minutes.
"""

import sys
from string import ascii_uppercase

from tests.bench.inside import new_game

KINDS = 9


def name(number):
    return f"Bot{ascii_uppercase[number % KINDS]}{number // KINDS + 1}"


def add_accounts(game, count):
    from tests.bench import growing

    for kind in range(KINDS):
        player = game.angel(called := name(kind)[:-1], kind + 1)
        account = player.session.account
        player.drop()
        growing.characters(account.id, count // KINDS + 1, called)


def seed(data, count):
    with new_game(districts=True, data=data) as game:
        add_accounts(game, count)


if __name__ == "__main__":
    seed(sys.argv[1], int(sys.argv[2]))
