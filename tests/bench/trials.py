"""The measurements. Each is for one style or Angel, and takes one core."""

import time
from dataclasses import dataclass, replace

from tests.bench import matches
from tests.bench.matches import BOSS, CROWD, GUNMAN, OPPONENTS, PUSHOVERS, Opponent, Play
from tests.bench.scores import Score, race, score

DUELS = 1500
RACE = 192
PUSHOVER_RACE = 24
BY_TACTICS = 50
AT_THE_BOSS = 1500
BLIND_AT_THE_BOSS = 600
AT_THE_CROWD = 700
BY_ANSWER = 150
BY_APPROACH = 150
# Fights against each number of thugs.
THUGS = {1: 100, 2: 1000, 3: 200}

# The boss's figures are taken afresh, as the winner of a race has been flattered by its dice.
SEED, FRESH_SEED = 1, 2

# Each tell, the foe who is given to it, and the answer that its advice recommends.
TELLS = {
    "winding-up": ("bruiser", "defend"),
    "reaching": ("wrestler", "strike"),
    "drawing": ("cutter", "wrest"),
}
# The Angel gives the first of these orders that their style has.
ANSWERS = {
    "defend": ["defend"],
    "strike": ["indirect strike", "simple strike"],
    "kick": ["spin kick", "simple kick"],
    "wrest": ["wrest"],
}
HEAVY_BLOWS = {"hard": "jump kick", "soft": "sweep", "grappling": "hard throw"}


@dataclass(frozen=True)
class Row:
    """One style against one opponent. The best of the `moves` comes first."""

    moves: dict[str, Score]
    auto: Score
    reader: Score

    @property
    def best(self) -> str:
        return next(iter(self.moves))


def duels_a_second() -> float:
    """Two Kickboxers, both `plain`, by the processor time of this process."""
    one_sided = matches.matchup("hard", "plain", Opponent([]), SEED)
    angel = one_sided.entrants[0]
    duel = replace(one_sided, entrants=[angel, replace(angel, name="Rival", side="rivals")])
    began = time.process_time()
    duel.play(range(DUELS))
    return DUELS / (time.process_time() - began)


def row(style: str, opponent: str) -> Row:
    against = OPPONENTS[opponent]
    moves = matches.moves(style, against)
    if opponent == BOSS:
        moves += [f"counter {move}" for move in matches.attacks(style, against)]
    entries = {
        move: matches.matchup(style, matches.repeating(move), against, SEED) for move in moves
    }
    return Row(
        race(entries, PUSHOVER_RACE if opponent in PUSHOVERS else RACE),
        *(_score(style, play, against, BY_TACTICS) for play in ("auto", "reader")),
    )


def boss(style: str, best_move: str) -> dict[str, Score]:
    plays = {
        "reader": ("reader", AT_THE_BOSS),
        "blind": (matches.reading(without=TELLS), BLIND_AT_THE_BOSS),
        "repeating": (matches.repeating(best_move), AT_THE_BOSS),
    }
    return {
        name: _score(style, play, OPPONENTS[BOSS], fights, FRESH_SEED)
        for name, (play, fights) in plays.items()
    }


def crowd(style: str) -> Score:
    return _score(style, "reader", OPPONENTS[CROWD], AT_THE_CROWD, FRESH_SEED)


def answers(style: str, tell: str) -> dict[str, Score]:
    """Only a draw gives anything to wrest."""
    scores = {}
    for answer, orders in ANSWERS.items():
        if answer != "wrest" or tell == "drawing":
            habits = [{"foe-is": [tell], "do": order} for order in orders]
            play = matches.reading(*habits, without=[tell])
            scores[answer] = _score(style, play, OPPONENTS[TELLS[tell][0]], BY_ANSWER)
    return scores


def approaches(style: str) -> dict[str, Score]:
    blow = {"do": HEAVY_BLOWS[style]}
    dive, wrest = {"when": ["exposed-to-fire"], "do": "dive"}, {"do": "wrest"}
    ways = {
        "charge": [blow],
        "cover to cover": [dive, blow],
        "charge, wrest": [wrest, blow],
        "cover, wrest": [dive, wrest, blow],
        "ambush": [blow],
        "ambush, wrest": [wrest, blow],
    }
    scores = {}
    for way, habits in ways.items():
        play, hidden = matches.by_habit(*habits), way.startswith("ambush")
        fight = matches.matchup(style, play, OPPONENTS[GUNMAN], SEED, hidden)
        scores[way] = score(fight, BY_APPROACH)
    return scores


def _score(style: str, play: Play, against: Opponent, fights: int, seed: int = SEED) -> Score:
    return score(matches.matchup(style, play, against, seed), fights)


def thugs(number: int) -> dict[int, Score]:
    """By how many there are."""
    return {
        count: score(matches.against_thugs(number, count), fights)
        for count, fights in THUGS.items()
    }
