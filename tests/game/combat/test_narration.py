import re
from collections import Counter
from itertools import islice, product

import pytest

from game.character.gear import Gear, Thing
from game.combat.registry import rule_set
from game.combat.street_angels.narration import prose
from game.text.english import Person, tell
from game.text.reading_styles import ReadingMode, Style
from game.text.views import Tone
from tests.support.fights import BOOK, RULES, SLIPS, angel, begin, gear, play, rounds, text, thug


def story(fight, orders, rolls=None, reader=None, seed=0):
    return text(RULES.narration.story(*play(fight, orders, rolls, seed)).told(reader))


def phrase_lists(value):
    if isinstance(value, dict):
        for item in value.values():
            yield from phrase_lists(item)
    elif isinstance(value, list) and any("{" in item for item in value if isinstance(item, str)):
        yield value


PHRASES = [phrase for one in phrase_lists(BOOK.model_dump(mode="json")) for phrase in one]


def test_being_too_late_is_not_the_last_word_of_a_fight():
    fight = begin(angel(), thug(), thug(name="lookout"))
    fight, events = play(fight, {"Mei": "yield", "thug": "attack", "lookout": "attack"})
    assert [event["event"] for event in events].count("too-late") == 2
    assert len(RULES.narration.story(fight, events).told(None)) == 1


def test_every_phrase_is_sound_from_all_three_sides():
    assert len(PHRASES) > 400
    for phrase in PHRASES:
        for reader in ("Mei", "thug", None):
            actor, target = (Person(name, "she", name == reader) for name in ("Mei", "thug"))
            assert not SLIPS.search(tell(phrase, actor, target, "indirect kick", "club")), phrase


def test_no_phrase_takes_anyones_gender_for_granted():
    gendered = re.compile(r"\b(he|she|him|her|his|you|your)\b(?![^{]*})")
    assert [one for one in PHRASES if gendered.search(re.sub('".*?"', "", one))] == []


def test_no_verb_after_a_name_is_left_in_the_third_person():
    stuck = re.compile(r"(^|[.,] )\{[at]\} (is|has|[a-z]+[^s]s)\b")
    assert [phrase for phrase in PHRASES if stuck.search(phrase)] == []


@pytest.mark.parametrize("key", [key for key, one in BOOK.techniques.items() if one.styles])
def test_a_subskill_has_several_ways_of_being_told(key):
    technique = BOOK.techniques[key]
    told = technique.phrases
    lists = [told.start, told.hit, told.miss] * technique.attacks + [told.block] * technique.defends
    assert min(len(set(one)) for one in lists or [BOOK.narration.breakfall]) >= 4
    assert all("{a}" in start and "{t" in start for start in told.start)


@pytest.mark.parametrize("style", BOOK.styles)
def test_whole_fights_read_soundly_from_every_side(style):
    cast = [angel(style, tactics="partner"), angel(style, "Ash", "gang", pronouns="they"), thug()]
    for seed in range(8):
        for fight, events in rounds(cast, seed):
            told = {
                one: text(RULES.narration.story(fight, events).told(one))
                for one in ("Mei", "thug", None)
            }
            assert told[None]
            assert not any(SLIPS.search(one) for one in told.values()), told
            assert "Mei" not in told["Mei"]
            assert "thug" not in told["thug"].lower()
            assert not re.search(r"\b[Yy]our?\b", re.sub('".*?"', "", told[None]))


def reworded():
    phrases = {"start": ["{a} {a:kick} at {t's} hat"], "hit": ["{t} {t:are} hit"], "miss": ["no"]}
    return rule_set(book=BOOK.changed({"techniques.spin-kick.phrases": phrases}))


@pytest.mark.parametrize(
    ("reader", "sentence", "tone"),
    [
        ("Mei", "You kick at the thug's hat, and he is hit. (7 damage)", Tone.GOOD),
        ("thug", "Mei kicks at your hat, and you are hit. (7 damage)", Tone.BAD),
        (None, "Mei kicks at the thug's hat, and he is hit. (7 damage)", Tone.PLAIN),
    ],
)
def test_one_blow_is_told_from_each_side(reader, sentence, tone):
    played = play(begin(angel(), thug()), {"Mei": "spin"}, {"Mei": {"attack": 5, "damage": 11}})
    [line] = reworded().narration.story(*played).told(reader)
    assert (line.text, line.tone) == (sentence, tone)


@pytest.mark.parametrize("pronouns", ["she", "they"])
def test_a_name_is_repeated_where_a_pronoun_would_mislead(pronouns):
    fight = begin(angel(), thug(pronouns=pronouns))
    played = play(fight, {"Mei": "spin"}, {"Mei": {"attack": 5}})
    assert "and the thug is hit" in text(reworded().narration.story(*played).told(None))


def test_wording_never_changes_a_fight():
    fight, orders = begin(angel(), thug()), {"Mei": "spin", "thug": "attack"}
    for seed in range(20):
        assert play(fight, orders, seed=seed, rules=reworded()) == play(fight, orders, seed=seed)


def test_a_repeated_move_is_never_told_the_same_way_twice_running():
    fight, heard = begin(angel(), thug()), []
    for _ in range(30):
        fight, events = play(fight, {"Mei": "spin"}, {"Mei": {"attack": 20}})
        [line] = [
            one.text
            for one in RULES.narration.story(fight, events).told("Mei")
            if ", but " in one.text
        ]
        heard.append(line.split(".")[0].split(", but "))
    for part in zip(*heard, strict=True):
        assert all(part[index] != part[index - 1] for index in range(1, len(part)))
        assert len(set(part)) >= 4


def test_a_mob_does_not_all_swing_in_the_same_words():
    mob = [thug(f"thug {number}") for number in range(1, 5)]
    misses = {one.name: {"attack": 20} for one in mob}
    told = story(begin(angel(), *mob), dict.fromkeys(misses, "attack"), misses, "Mei")
    swings = [line.split(", but ") for line in re.sub(r"\d", "", told).splitlines()[:4]]
    assert set(Counter(part for swing in swings for part in swing).values()) == {1}


def test_a_breakfall_replaces_the_hard_landing():
    fight = begin(angel("grappling"), angel("grappling", "Vex", "gang"))
    told = story(fight, {"Mei": "hard throw"}, {"Mei": {"attack": 2}, "Vex": {"breakfall": 2}})

    def is_told(phrases):
        people = Person("Mei", "she"), Person("Vex", "she")
        return any(tell(phrase, *people).lower() in told.lower() for phrase in phrases)

    assert is_told(BOOK.narration.breakfall)
    assert not is_told(BOOK.techniques["hard-throw"].phrases.hit)


def test_someone_knocked_out_in_a_tie_strikes_before_falling():
    rolls = {
        "Mei": {"initiative": 5, "contest": 2, "attack": 2},
        "thug": {"initiative": 5, "contest": 20, "attack": 20},
    }
    fight = begin(angel(), thug(hp=2))
    first, second = story(fight, {"Mei": "attack", "thug": "attack"}, rolls).splitlines()
    falls = tuple(tell(phrase, Person("thug", "he")) for phrase in BOOK.narration.knocked_out)
    assert first.endswith("damage)")
    assert second.startswith("In the same instant, the thug ")
    assert second.endswith(falls)


def told_as(phrases, who, against=None, thing=""):
    target = Person(against, "he") if against else None
    return tuple(tell(phrase, Person(who, "she"), target, thing=thing) for phrase in phrases)


@pytest.mark.parametrize(
    ("reader", "words"), [("Mei", "your own wounds"), (None, "her own wounds")]
)
def test_aid_to_oneself_is_told_as_such(reader, words):
    fight = begin(angel(conditions=("bleeding",)), thug())
    assert words in story(fight, {"Mei": "aid me"}, reader=reader)


def test_what_someone_does_next_is_no_sequel_to_the_blow_that_they_took():
    fight = begin(angel(gear=gear("club")), thug())
    rolls = {"thug": {"initiative": 10, "attack": 2}, "Mei": {"initiative": 1}}
    blow, drop = story(fight, {"thug": "attack", "Mei": "drop"}, rolls).splitlines()
    assert "club" not in blow
    assert drop in told_as(BOOK.narration.discarded, "Mei", thing="club")


def test_a_weapon_that_is_knocked_away_falls_in_the_same_paragraph():
    fight = begin(angel(gear=gear("club")), thug())
    told = story(fight, {"thug": "knock away"}, {"thug": {"attack": 2}, "Mei": {"grip": 20}})
    assert told.endswith(told_as(BOOK.narration.dropped, "Mei", thing="club"))
    assert "\n" not in told


def test_the_weapon_of_someone_knocked_out_in_a_tie_falls_after_their_blow():
    rolls = {
        "thug": {"initiative": 5, "contest": 2, "attack": 2},
        "Mei": {"initiative": 4, "contest": 20, "attack": 20},
    }
    fight = begin(angel(hp=2, gear=gear("club")), thug())
    first, second = story(fight, {"Mei": "attack", "thug": "attack"}, rolls).splitlines()
    assert "club" not in first
    assert second.endswith(told_as(BOOK.narration.dropped, "Mei", thing="club"))


def test_one_star_is_thrown_and_not_the_whole_roll():
    fight = begin(angel(gear=Gear((Thing("shuriken", spent=11),))), thug(), range="short")
    told = story(fight, {"Mei": "throw"})
    assert "shuriken" not in told
    assert "That was Mei's last star." in told


@pytest.mark.parametrize(
    ("way", "words"),
    [
        ("southwest", " southwest!"),
        ("up", " up the steps!"),
        ("fire escape", " for the fire escape!"),
    ],
)
def test_an_exit_reads_as_a_direction(way, words):
    fight = begin(angel(), thug(tactics="underling"), exits=[way])
    assert words in story(fight, {"Mei": "flee"})


def test_someone_shot_through_their_guard_is_not_told_that_nothing_came():
    fight = begin(angel(), thug(gear=gear("handgun")), range="short")
    _, events = play(fight, {"Mei": "defend", "thug": "shoot"}, {"thug": {"attack": 20}})
    assert [event["event"] for event in events if event["event"] != "roll"] == ["attack"]


def test_a_name_that_looks_like_a_slot_is_shown_as_it_is():
    assert "{a} 100%" in story(begin(angel(), thug("{a} 100%")), {"Mei": "attack"})


def test_a_reader_gets_the_same_words_whoever_was_told_before():
    names = [f"thug {number}" for number in range(1, 9)]
    crowd = [thug(name, side=f"side {at % 2}") for at, name in enumerate(names)]
    for fight, events in islice(rounds(crowd, seed=1), 4):
        shared = RULES.narration.story(fight, events)
        for reader, mode in product((*names, None), (ReadingMode(), ReadingMode(Style.BRIEF))):
            prose._halves.cache_clear()
            alone = RULES.narration.story(fight, events).told(reader, mode)
            assert shared.told(reader, mode) == alone
