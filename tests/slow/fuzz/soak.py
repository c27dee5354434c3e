"""Every name and verb of every command, by every role, in the whole city. A seed takes minutes.

FUZZ_SEEDS lists the seeds, as in `1-8` or `5`. With an odd one, a typist mostly goes on from
wherever the last line left them.
"""

import os
import random

import pytest

from tests.slow.fuzz.lines import heads
from tests.slow.fuzz.roles import ROLES
from tests.slow.fuzz.run import Typist
from tests.slow.fuzz.stage import Stage

FIRST, *REST = map(int, os.environ.get("FUZZ_SEEDS", "1-4").split("-"))


@pytest.mark.parametrize("role", ROLES, ids=lambda role: role.name.replace(" ", "-"))
@pytest.mark.parametrize("seed", range(FIRST, max([FIRST, *REST]) + 1))
def test_every_name_of_every_command(city, game, tmp_path, seed, role):
    stage = Stage(game, random.Random(f"{seed} {role.name}"), tmp_path)
    game.patrol()
    typist = Typist(stage, role, seed + ROLES.index(role))
    typist.take_the_role()
    words = typist.words()
    named = [(head, name) for head in heads() for name in head.names]
    named += [(head, None) for head in heads() if head.names[0] in words] * 2
    faults = typist.run(typist.lines(named), drift=0.9 * (seed % 2))
    assert not faults, "\n".join(faults)
