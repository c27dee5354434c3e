"""Fitting the war to those who play.

It goes by the work that is done, and never by who is logged in, so that neither idlers nor spare
accounts count. A usual day's work takes the same from a gang, whether one did it or two hundred.
"""

from game.war.front import Front
from game.war.state import FULL

DAY = 24 * 3600
# How far from the last day's work the next day's is expected to be, at most.
SWING = 1.5


def crowd(front: Front) -> float:
    """Return how many Angels' evenings of work a day brings, which is at least one."""
    pace = front.war.pace
    return max(1, max(pace.usual, pace.today) / front.rules.evening)


def as_one_angel(front: Front, points: float) -> float:
    """Return what points are worth against a grip, or towards the gangs' next move.

    A crowd that comes every day does more than one Angel, but a sudden rush hardly does.
    """
    usual = max(1, front.war.pace.usual / front.rules.evening)
    return float(points / crowd(front) * usual ** (1 - front.rules.crowding))


def count(front: Front, points: float) -> float:
    """Add work to the day's, and return the strength that it is worth.

    Work beyond the usual is worth less and less, so no day brings twice its quota.
    """
    pace = front.war.pace
    if (days := int((front.now - pace.dawn) // DAY)) > 0:
        _begin_day(front, days)
    usual = max(pace.usual, front.rules.least_day) if pace.usual else front.rules.evening
    before, pace.today = pace.today, pace.today + points
    return pace.quota * (_worth(pace.today / usual) - _worth(before / usual))


def set_quota(front: Front) -> None:
    """Share out what is left of the gang's strength among the days that are left for it."""
    war, rules = front.war, front.rules
    days_left = rules.campaign - (war.pace.day - war.first_day)
    even = FULL / rules.campaign
    wanted = war.strength(war.gang) / days_left if days_left > 1 else FULL
    war.pace.quota = min(even * rules.catch_up, max(even / rules.catch_up, wanted))


def _begin_day(front: Front, days: int) -> None:
    pace = front.war.pace
    if pace.today:
        pace.day += min(days, front.rules.lapse)
        pace.usual = min(pace.today * SWING, max(pace.today / SWING, (pace.usual + pace.today) / 2))
    pace.dawn += days * DAY
    pace.today = 0
    set_quota(front)


def _worth(days_of_work: float) -> float:
    return days_of_work if days_of_work <= 1 else 2 - 1 / days_of_work
