"""The help page of each order that is not a technique, with its numbers from the rule book."""

from collections.abc import Iterable, Iterator, Mapping

from game.combat.protocol import Verb
from game.combat.street_angels.help.glossary import Glossary
from game.combat.street_angels.model.orders import Action, OrderKind
from game.combat.street_angels.parsing.verbs import ALIASES, ASSIST
from game.rulebook import RuleBook
from game.text.english import choices, listed
from game.text.matching import titled
from game.text.views import BLANK, Line, Table, View

SUMMARIES: Mapping[str, str] = {
    Action.ATTACK: "Make the plain attack of whatever is in your hands.",
    Action.DEFEND: "Give up your attack to contest every blow aimed at you.",
    Action.COUNTER: "Defend, and hit back at the first foe who fails.",
    Action.GUARD: "Take every attack that is meant for a friend, and defend against it.",
    Action.RESCUE: "Haul an attacker off a friend, and onto yourself.",
    ASSIST: "Attack whoever a friend is fighting, from behind if you can.",
    Action.STAND: "Get back on your feet.",
    Action.ESCAPE: "Try to get out of a hold, or of ropes.",
    Action.CLOSE: "Run one band of range nearer to a foe.",
    Action.BACK_OFF: "Get one band of range further off, without leaving the fight.",
    Action.DIVE: "Get behind whatever cover there is.",
    Action.AIM: "Spend a round lining up a shot or a throw.",
    Action.LOAD: "Load the weapon in your hands.",
    Action.WIELD: "Draw a weapon, or snatch one up.",
    Action.STOW: "Put away the weapon in your hand.",
    Action.DROP: "Let something fall.",
    Action.AID: "Stop someone's bleeding, or bring them round.",
    Action.OPERATE: "Save someone who is dying. It takes a surgeon and a clinic.",
    Action.TRY: "Spend the round on an obstacle, such as a lock, with no defence.",
    Action.CALL: "Shout for the friends who are waiting nearby.",
    Action.CHASE: "Run after a foe who is getting away.",
    Action.DISENGAGE: "Get away from the fight, if you last the round.",
    Action.WAIT: "Do nothing, but keep any hold that you have.",
    Action.YIELD: "Give up. It counts as being beaten.",
    OrderKind.HOLD: "Keep an attack back until a foe makes their move.",
    OrderKind.AMBUSH: "Attack from hiding, or from behind a foe who is busy with a friend.",
    OrderKind.LURE: "Martial Counter: draw a foe into rushing you, and make them pay.",
    OrderKind.TWIN: "Attack with one weapon while the other defends.",
    OrderKind.FINISH: "Go on hitting a foe who is out cold. It can kill.",
}
GISTS: Mapping[str, str] = {
    Action.ATTACK: "your plain blow",
    Action.DEFEND: "contests every blow",
    Action.COUNTER: "and hits back",
    Action.RESCUE: "draws off their attacker",
    Action.STAND: "gets you up",
    Action.ESCAPE: "gets you free",
    Action.TRY: "takes the round",
    Action.DISENGAGE: "gets you away, if you last the round",
    Action.WAIT: "does nothing, but keeps a hold",
    Action.YIELD: "gives up",
    OrderKind.AMBUSH: "from behind, and quick",
    OrderKind.TWIN: "defends as well",
}
# The orders that can start a fight.
_ATTACKING = (
    *(Action.ATTACK, Action.CLOSE, Action.DIVE, Action.AIM),
    *(OrderKind.AMBUSH, OrderKind.LURE, OrderKind.TWIN),
)

type Pages = Iterator[tuple[str, str, str]]


def order_verbs(book: RuleBook) -> dict[str, Verb]:
    """Return the Verb, with its page, of each order that is not a technique."""
    pages = (*_blows(book), *_defences(book), *_moving(book), *_things(book))
    verbs = {word: _verb(word, SUMMARIES[word], form, text) for word, form, text in pages}
    for key, aim in book.aims.items():
        if aim.word:
            effects = Glossary(book).effects(aim.instead)
            text = f"It is your plain attack `to the {key}`, at {aim.skill:+}. {effects}"
            verbs[aim.word] = _verb(aim.word, aim.about, f"{aim.word} [<target>]", text, True)
    return {str(word): verb for word, verb in verbs.items()}


def usage(form: str, aliases: Iterable[str]) -> list[tuple[str, str]]:
    """Return the rows of a page that give an order's form and its aliases."""
    return [("Usage", form)] + [("Also", choices(aliases))] * bool(aliases)


def _verb(word: str, summary: str, form: str, details: str, attacks: bool = False) -> Verb:
    aliases = ALIASES.get(word, ())
    page: View = [Line(summary), BLANK, Table((), usage(form, aliases)), BLANK, Line(details)]
    return Verb(str(word), aliases, summary, page, attacks=attacks or word in _ATTACKING)


def _blows(book: RuleBook) -> Pages:
    melee, surprise, special = book.melee, book.surprise, book.special
    yield (
        Action.ATTACK,
        "attack [<target>] [to the <part>] [offhand] [with luck]",
        "With no target it means the foe you are fighting. Outside a fight, it starts one. If the "
        "foe is out of reach, you `close` instead. Of several alike, `thug 2` and `2.thug` both "
        "mean the second. Attackers after the first on one foe get "
        f"{listed(f'{bonus:+}' for bonus in melee.places[1:])}, and there is no room for more. The "
        f"off hand is {melee.off_hand:+}. For parts, see `help aimed blows`.",
    )
    yield (
        OrderKind.HOLD,
        "hold <attack> [until <foe>]",
        "If you have the Initiative, you strike as they act: Coordination settles who is first, "
        "and both go ahead. A foe who is running in is met on arrival, a round sooner than you "
        "could otherwise hit them. If nothing sets it off, you attack last. By itself, `hold` is "
        "`wait`.",
    )
    yield (
        OrderKind.AMBUSH,
        "ambush [<technique>] [<target>]",
        "`hide` where they cannot see you, walk in, and `ambush`. If your Stealth beats their "
        f"Notice, you are upon them with {surprise.ambush:+} to hit and {surprise.damage:+} on the "
        "damage roll, and none of them does anything that round. In a fight it is a blindside, "
        f"with {surprise.blindside:+} to hit and {surprise.blindside_initiative:+} on Initiative: "
        "it needs a new foe who is busy with someone else, and nobody attacking you.",
    )
    yield (
        OrderKind.LURE,
        "lure [<technique>] [<target>]",
        f"If you win Initiative, you test Martial Counter at {special.lure_per_level:+} for each "
        "level of the foe's Martial Arts. Failing loses the attack. Passing gives it "
        f"{special.lure_skill:+} to hit, and {special.lure_damage:+} on at least half of your Max. "
        + Glossary(book).effects(special.lure_effects),
    )
    yield (
        OrderKind.TWIN,
        "twin [<technique>] [<target>] [offhand]",
        f"With Twin Weapon, both are at {book.arms.twin:+} and the one that defends is in your off "
        "hand; `offhand` swaps them. Ambidexterity lifts the off hand's penalty, and without Twin "
        "Weapon lets you use any two weapons, both a level lower. "
        "`wield` a second of the same kind, or `wield <weapon> offhand`.",
    )
    yield (
        OrderKind.FINISH,
        "finish [<technique>] [<target>]",
        f"Hands and feet stop at {book.shock.fists_stop_at} HP only while their victim is "
        f"conscious. Death comes at {book.injury.dies_at}, and a fight with a death in it earns "
        "nothing. Once the last foe is down the fight is over, and so is the chance.",
    )
    yield (
        ASSIST,
        "assist [<friend>]",
        "Outside the fight, it joins their side. In it, it is an `ambush` if that would work, and "
        "an `attack` if not.",
    )


def _defences(book: RuleBook) -> Pages:
    melee, counter = book.melee, book.counter
    yield (
        Action.DEFEND,
        "defend [<technique>] [with luck]",
        "A blow then lands only if the attacker passes and has the larger margin. You roll the "
        "best of Dodge, the weapon in your hand and any Martial Arts that you have, at "
        f"{melee.further_defence:+} for each earlier defence that round. Name a technique and a "
        "win sets up your next move. From the ground, only Dodge works against a standing foe, and "
        "in a pin only Martial Arts or Wrestling. "
        "Nothing stops a bullet or an arrow, but a trained hand can turn a barrel within reach.",
    )
    yield (
        Action.COUNTER,
        "counter [<technique>] [with luck]",
        f"It needs {titled(counter.level)} Martial Arts. Your defences are at {counter.defence:+}, "
        f"and once in the round you answer a failed attack at {counter.attack:+}."
        + " It is switched off in this game."
        * (not book.options.counterattacks),
    )
    yield (
        Action.GUARD,
        "guard <friend>",
        "You must be beside them and on your feet. With no name, `guard` is `defend`.",
    )
    yield (
        Action.RESCUE,
        "rescue [<friend>]",
        "It is a contest of Coordination or fighting skill with the foe in front of them. If you "
        "win, the foe lets go of any hold, and can attack only you until the next round is over.",
    )
    yield (
        Action.ESCAPE,
        "escape",
        " ".join(f"{titled(key)}: {Glossary(book).escape(key)}." for key in book.holds)
        + f" Winning a contest by {book.ground.reversal} or more reverses the hold. Tied up, and "
        "in no hold, you test the skill Escape, and a pass frees you of all your bonds.",
    )
    yield Action.WAIT, "wait", "A choke keeps itself going: you need not type this every round."
    yield Action.YIELD, "yield", "It takes effect before anyone strikes."
    yield (
        Action.CALL,
        "call",
        f"Criminals do this. Whoever is waiting comes {book.chase.help_takes} rounds later, if the "
        "fight is still on by then.",
    )


def _moving(book: RuleBook) -> Pages:
    ground, ranged, chase = book.ground, book.ranged, book.chase
    yield (
        Action.STAND,
        "stand",
        "If anyone is attacking you it takes a Coordination test, with Coordination at "
        f"{ground.struck:+} for each hit that you take first. You are up at the end of the "
        f"round. Until then, blows from above have {ground.downed:+}.",
    )
    yield (
        Action.CLOSE,
        "close [<target>]",
        f"Shots at a runner are at {ranged.target_running:+}. If you start from cover, you go from "
        "one bit of it to the next, and keep partial cover until you arrive. To shoot or throw as "
        f"you go, at {ranged.running:+}, end that order `on the run`.",
    )
    yield (
        Action.BACK_OFF,
        "back off",
        "It works as `disengage` does, as far as the size of the place allows.",
    )
    yield (
        Action.DIVE,
        "dive",
        "Shots at you are then at "
        + listed((f"{bonus:+} behind {key} cover" for key, bonus in ranged.cover.items()), "or")
        + f", and at {ranged.diving:+} if they come as you dive. It is no help at Point Blank. You "
        "can shoot and throw from it.",
    )
    yield (
        Action.DISENGAGE,
        "disengage [<direction>]",
        "You are away at the end of the round if you are conscious, standing and not held. "
        f"Meanwhile a martial artist still defends, at {book.melee.disengaging:+}. With no "
        "direction you make for the dojo. If you leave no friend behind, they may `chase` you.",
    )
    yield (
        Action.CHASE,
        "chase",
        "Each round the chase goes one room on, as a contest of Running or Coordination. The "
        f"runner is away after {chase.wins} wins, or on reaching safety. One loss, and "
        f"{chase.catchers} pursuers are upon them with the rest close behind. Any other order lets "
        "a runner go, but for a shot or a throw `on the run`. Nobody can chase a runner who has "
        "left a friend to keep them busy.",
    )


def _things(book: RuleBook) -> Pages:
    injury = book.injury
    yield (
        Action.WIELD,
        "wield [<weapon>] [offhand]",
        "In a fight it takes the round, whether from your pockets or from the floor. With no name "
        "it is the heaviest to be had. See `help weapons`.",
    )
    yield Action.STOW, "stow [<weapon>]", "In a fight it takes the round."
    yield Action.DROP, "drop [<thing>]", "In a fight it takes the round, and anyone may pick it up."
    yield (
        Action.AIM,
        "aim [<target>]",
        f"A shot or a throw at them in the next round has {book.ranged.aimed:+}. More rounds add "
        "nothing. It cannot be done in the dark.",
    )
    yield Action.LOAD, "load", "Most guns take one round. A shotgun takes longer to fill."
    yield (
        Action.AID,
        "aid [<someone>]",
        "Anyone can stop bleeding, their own too. Bringing someone round is a test of First Aid, "
        f"or of Medicine at {injury.medicine:+}, with {injury.revive_worn:+} if they are nearly "
        f"finished. After a fight the same test heals {book.healing.first_aid} HP, once. A first "
        "aid kit helps.",
    )
    yield (
        Action.OPERATE,
        "operate [<someone>]",
        f"It is a test of {titled(injury.surgeon)} Medicine, and harder the worse they are. "
        f"Success leaves them on {injury.surgery_leaves} HP. Failure costs them "
        f"{injury.surgery_slip}, and may be tried again. The clinic's doctor does it unasked.",
    )
