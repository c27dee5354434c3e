"""No command goes ahead as if what was typed after it had not been."""

from commands.groups import IN_PLAY


def test_score_with_a_name_says_how_to_see_something_else(ada):
    told = ada.says("score brick")
    assert "`score` takes nothing after it" in told and "`look <name>`" in told
    assert "Strength" not in told and "Strength" in ada.says("score")


def test_every_command_whose_help_gives_no_usage_refuses_words(ada):
    bare = [one for one in IN_PLAY if one.auto_help and "Usage:" not in one.__doc__]
    assert len(bare) > 20
    for name in (name for one in bare for name in (one.key, *one.aliases)):
        assert f"`{name}` takes nothing after it" in ada.says(f"{name} brick")


def test_words_that_fit_no_usage_are_refused(ada):
    before = ada.angel.body.state
    for line in ("who brick", "work brick", "socials brick", "hide of", "south brick"):
        assert "Type " in ada.says(line), line
    assert ada.angel.location.is_dojo and not ada.angel.hidden and ada.angel.body.state == before
