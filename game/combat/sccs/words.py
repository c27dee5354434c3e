"""The orders and the help, in words."""

from game.combat.bouts.orders import Option, Order, Word
from game.combat.sccs import names as the
from game.rulebook import RuleBook
from game.rulebook.sections.sccs import Disarming, Extra
from game.text.views import View, prose

MEANINGS = {
    the.GRABBED: "Held. All that they can do is `escape`, and the holder's attacks are easier.",
    the.SUBDUED: "Held in a lock, which is harder to escape than a grab.",
    the.TAKEN_DOWN: "Thrown and still held, which is the hardest to escape.",
    "called-hold": "Held where it hurts: each Subdue does a step more.",
    "human-shield": "Held in the way, so that nobody else can get at the holder.",
    "prone": "Down, and easier to hit, unless they have Prone Fighting. `stand` takes an attack.",
    "feinting": "They have made an opening, and their next attack is easier.",
    "concentrating": "Their next attack is easier. Until then they defend only if they say so.",
    "inside-reach": "They are inside a longer weapon, whose Reach now counts against its owner.",
    "distanced": "They have retreated or been thrown, and their next attack is harder.",
    "countered": "A counterstrike has stopped their next manoeuvre. They can still defend.",
    "reach": "A weapon has 1, or 2 if it takes both hands. Each point more than the foe's makes a "
    "blow with it easier, and each point less makes any attack harder. See `help get inside`.",
    "combat-pool": "Spare dice, shared between your attack and your defence. See `help pool`.",
    "kippup": "With it, an attack from the floor begins with a test of Reaction to spring up.",
    "breakfall": "With it you land better when thrown, and so take the throw at less Power.",
    "prone-fighting": "With it, being on the floor does not count against you.",
}
ALIASES = {
    the.ATTACK: ("punch", "strike", "hit"),
    the.GRAB: ("hold", "grapple"),
    the.SUBDUE: ("lock",),
    the.BLOCK: ("defend", "parry"),
    the.EVADE: ("dodge",),
    the.FULL_DEFENSE: ("full defence",),
    the.GET_INSIDE: ("inside", "restore reach"),
    the.HUMAN_SHIELD: ("shield",),
    the.SACRIFICE: ("sacrifice throw",),
    the.RUNNING: ("running attack",),
    the.BLOCK_AND_GRAB: ("grab",),
    the.REVERSE: ("reverse hold",),
    the.ESCAPE_AND_ATTACK: ("attack",),
}
MOST = 20


def vocabulary(book: RuleBook) -> dict[str, Word]:
    """Return each word that begins an order, by action."""
    figures = book.sccs
    up, down = figures.attack.power_up, figures.attack.power_down
    pool = {the.POOL: Option("Dice of your Combat Pool for it. The rest defend.", (), range(MOST))}
    more_power = f"Adds to Power, at +{up} on the target number for each point."
    shot = f"{figures.modifiers.called:+} on the target number"
    called = {the.CALLED: Option(f"A called shot: {shot}, and a step more.", ("called shot",))}
    far = f"Successes to spend on distance, at {figures.throw.metres:g} m each."
    shaping = {
        the.ATTACK: called
        | {the.POWER: Option(f"{more_power} Each -{down} gives -1.", (), range(-MOST, MOST + 1))},
        the.GRAB: {the.CALLED: Option(f"A called hold: {shot}. Each Subdue does a step more.")},
        the.THROW: {
            the.POWER: Option(more_power, (), range(MOST + 1)),
            the.DISTANCE: Option(f"{far} {figures.throw.ring:g} m wins a bout.", (), range(MOST)),
        },
        the.SUBDUE: called | {the.NO_DAMAGE: Option("Tightens the hold, and does no harm.")},
    }

    def word(action: str) -> Word:
        entry, offends = the.manoeuvre(book, action), action in the.OFFENCES
        options = {key: _option(key, one) for key, one in the.extras(book, action).items()}
        options |= shaping.get(action, {}) | (pool if offends else {})
        more = f"Its target number is {entry.target}"
        more += " and the foe's Intelligence." if action == the.FEINT else "."
        cost = the.offence(book, action).cost if offends else 0
        more += f" It takes {cost} net successes." * bool(cost)
        if action == the.ATTACK:
            attack = figures.attack
            more += (
                f" Any change of Power goes on the cost of a counterstrike, and so does "
                f"{attack.kick_counter:+} for a kick. A disarm's has the gap in Reach, and "
                f"{attack.kick_disarm:+} for a kick."
            )
        follows = the.STANCES if offends else ()
        return Word(entry.about, ALIASES.get(action, ()), offends, options, follows, more=more)

    kick, choke = Order(the.ATTACK).plus(the.KICK), Order(the.SUBDUE).plus(the.CALLED)
    return {
        **{action: word(action) for action in (*the.OFFENCES, *the.STANCES, the.ESCAPE)},
        the.KICK: Word("Short for `attack with kick`.", aimed=True, short_for=kick),
        "choke": Word("Short for `subdue with called`.", aimed=True, short_for=choke),
        the.CONCENTRATE: Word(figures.concentrate.about, ("aim",), follows=the.STANCES),
        the.FULL_DEFENSE: word(the.FULL_DEFENSE),
        the.STAND: Word("Gets you up, in place of your attack.", ("get up",), follows=the.STANCES),
    }


def _option(key: str, extra: Extra) -> Option:
    reach = key == the.GET_INSIDE
    cost = " and ".join(
        [str(extra.cost)] * bool(extra.cost) + ["1 for each point of Reach"] * reach
    )
    notes = [f"Costs {cost}."] * bool(cost) + [f"Target {extra.target:+}."] * bool(extra.target)
    if isinstance(extra, Disarming):
        notes.append(f"With {extra.takes} net, you keep it.")
    return Option(" ".join((extra.about, *notes)), ALIASES.get(key, ()))


def chapter(book: RuleBook) -> View:
    """Return the rule set's page of help."""
    figures, boxes = book.sccs, book.sccs.boxes
    return prose(
        "Handfuls of six-sided dice. Each that reaches the target number is a success, and the "
        "foe's defence takes theirs off yours. You spend what is left: first on the options "
        "that you named, as in `attack with kick, disarm`, and then on the wound, which goes up a "
        f"step for every {figures.staging}. An option that you cannot pay for is dropped, and the "
        "manoeuvre stands without it. In a bout, `odds <order>` prices any order.",
        "You have one attack and one defence a round. The defence is `block` until you name "
        "another, as in `attack then evade with retreat`. Half of your Combat Pool goes to each, "
        "unless you say, as in `attack with pool 3`.",
        f"Light, Moderate, Serious and Deadly wounds fill {boxes.light}, {boxes.moderate}, "
        f"{boxes.serious} and {boxes.deadly} boxes, after Body has resisted. Every wound raises "
        "your target numbers, so the first blood matters. Blades fill the Physical track and all "
        f"else the Stun, and {boxes.deadly} on either puts you out.",
        "Against an equal, little can be paid for without help. `feint` first, and then `grab`, "
        f"`throw` and `subdue`. A throw of {figures.throw.ring:g} m is out of the ring.",
        "The manoeuvres are Leszek Karlik's, written for Shadowrun. We have only the second of "
        "his three parts, so the rest is our own reconstruction.",
    )
