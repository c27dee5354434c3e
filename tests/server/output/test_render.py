import re
import textwrap

from hypothesis import given, settings
from hypothesis import strategies as st

from game.text.colour import painted
from game.text.views import Line, Picture, Table, Tone
from server.output.json_blocks import as_json
from server.output.terminal import Terminal, broken_at_spaces

MOVES = Table(("Order", "Chance", "Also"), [("kick", "85%", ""), ("spin kick", "79%", "slow " * 9)])


def test_a_table_lines_up_and_wraps_its_last_column():
    assert Terminal(width=50).draw([MOVES]).splitlines() == [
        "Order      Chance  Also",
        "kick       85%",
        "spin kick  79%     slow slow slow slow slow slow",
        "                   slow slow slow",
    ]


def test_a_screen_reader_hears_each_value_with_its_label():
    terminal = Terminal.of({"SCREENREADER": True})
    assert terminal.draw([MOVES]).splitlines()[0] == "Order: kick; Chance: 85%."
    assert terminal.draw([Line("5--3", Tone.GOOD)]) == "5--3\n"


def test_a_command_is_never_split_across_lines():
    lines = Terminal(width=30).draw([Line("You had far better type `spin kick thug 2`.")])
    assert "`spin kick thug 2`" in lines


def test_colour_goes_only_to_clients_that_take_it_and_is_always_put_back():
    line = [Line("Try `attack`.", Tone.HINT)]
    assert Terminal.of({"TTYPE": True, "ANSI": False}).draw(line) == "Try `attack`.\n"
    coloured = Terminal.of({"TTYPE": True, "ANSI": True}).draw(line)
    assert coloured.endswith("\x1b[0m\n")
    assert re.sub(r"\x1b\[[\d;]+m", "", coloured) == "Try `attack`.\n"


@settings(derandomize=True, deadline=None)
@given(st.text("ab `-", max_size=200), st.integers(0, 300), st.sampled_from(Tone))
def test_wrapping_keeps_to_the_width_and_loses_nothing(text, columns, tone):
    terminal = Terminal.of({"SCREENWIDTH": {0: columns}, "TTYPE": True})
    drawn = terminal.draw([Line(f"a{text}", tone)])
    assert max(map(len, drawn.splitlines())) <= terminal.width
    assert "".join(drawn.split()) == "".join(f"a{text}".split())


def test_a_builders_colour_goes_on_over_a_line_break_and_no_further():
    line = Line(painted("|r" + "red " * 10) + " plain")
    first, second = Terminal(30, colour=True).draw([line]).splitlines()
    assert first.startswith("\x1b[31mred") and second.startswith("\x1b[31mred")
    assert second.endswith("\x1b[0m plain")
    assert Terminal(100).draw([line]).split() == ["red"] * 10 + ["plain"]


def test_a_page_that_knows_nothing_of_colour_or_pictures_still_has_plain_text():
    coloured, picture = as_json([Line(painted("a |gb")), Picture(["[1]"], "One room.")])
    assert (coloured["text"], picture["text"]) == ("a b", "One room.")
    assert coloured["spans"] == [{"text": "a ", "colour": ""}, {"text": "b", "colour": "green"}]


def test_wide_characters_count_as_two_columns():
    drawn = Terminal(30).draw([Line("龍 " * 30), Table((), [("龍", "a"), ("abc", "b")])])
    assert drawn.splitlines() == [*[" ".join("龍" * 10)] * 3, "龍   a", "abc  b"]


def test_a_picture_too_wide_for_the_terminal_is_put_into_words():
    assert Terminal(30).draw([Picture(["-" * 31], "A long road.")]) == "A long road.\n"


@given(st.text("ab  -.", max_size=60), st.integers(1, 20))
def test_plain_words_are_broken_where_textwrap_would_break_them(text, width):
    if lines := broken_at_spaces(text, width):
        assert lines == textwrap.wrap(text, width, break_on_hyphens=False)
    else:
        assert text[:1] in " " or max(map(len, text.split())) > width
