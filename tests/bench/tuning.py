"""How long a preview takes, and how long other players are held up while the rules are tuned.

Run by itself, it measures only this: `python -m tests.bench.tuning`.
"""

from tests.bench.holdups import new_game, rows

PREVIEWING, LONGEST_PREVIEW = "Previewing it", 10


def measure():
    with new_game() as (_, timed):
        steps = {
            "Drafting a change": ("rules set spin-kick.skill -4", "Your draft has"),
            PREVIEWING: ("rules preview", "95% intervals"),
            "Applying it": ("rules apply For the benchmark.", "is live"),
            "Reverting it": ("rules revert 1", "is live"),
            "Searching": ("rules search initiative", "in full"),
        }
        return timed(steps)


if __name__ == "__main__":
    for row in rows(measure()):
        print(*row, sep="\t")
