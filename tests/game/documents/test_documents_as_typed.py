"""YAML as people type it gives what they meant, or the line, the cause and the mended line."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import DocumentError, documents, replay
from game.documents.schema import Schema
from game.rulebook import shipped
from game.tuning import keys, values
from game.tuning.files import RulesFile, written


def data_of(text):
    return documents.parse(f"# A file.\n{text}\nlast: 1\n".encode()).data


def refusal_of(text):
    with pytest.raises(DocumentError) as caught:
        data_of(text)
    return caught.value


@pytest.mark.parametrize(
    ("typed", "cause", "meant"),
    [
        ("Pier #9", "begins a comment", None),
        ("pier #9", "begins a comment", None),
        ("Pier # 9", "begins a comment", None),
        ("The door of flat # 4 hangs open.", "begins a comment", None),
        ("The # 1 kick", "begins a comment", None),
        ("The phone says press #", "begins a comment", None),
        ('"It reads C:\\new\\temp"', "backslash", "It reads C:\\new\\temp"),
        ("- 2", "minus", -2),
        ("[{kind: key, name: key #9}]", "a # in it", [{"kind": "key", "name": "key #9"}]),
        ("#9", "begins a comment", None),
        ("The door of flat #4 hangs open.", "begins a comment", None),
        ("Press the # key to call.", "begins a comment", None),
        ("Tagged #angels", "begins a comment", None),
        ("“A bare yard.”", "curly quotes", "A bare yard."),
        ("“A sign: keep out”", "curly quotes", "A sign: keep out"),
        ("A sign reads: keep out.", "colon", None),
        ("A sign reads:", "colon", None),
        ('"Keep out," says the sign.', "begins with a quote", None),
        ('"Go," he says. "Now."', "begins with a quote", None),
        ("'Tis the season", "begins with a quote", None),
        ("'It's shut'", "ends it too soon", "It's shut"),
        ('"He says "go" to me"', "ends it too soon", 'He says "go" to me'),
        ('"A bare yard.', "not closed", "A bare yard."),
        ('"C:\\dir"', "backslash", "C:\\dir"),
        ("{a} is counting wallets.", "begins with {", None),
        ("|rRed|n light.", "begins with |", None),
        ("*crash* goes the door", "begins with *", None),
        ("[Sign] Keep out", "begins with [", None),
        ("&Sons of the Pier", "begins with &", None),
        ("! Look out", "begins with !", None),
        ("!Danger! ahead", "begins with !", None),
        ("@home", "begins with @", None),
        (
            "{hello: Go away, I am busy., bye: ok}",
            "comma",
            {"hello": "Go away, I am busy.", "bye": "ok"},
        ),
        ("{hello: He says: go, bye: ok}", "colon", {"hello": "He says: go", "bye": "ok"}),
        ("{name: Pier #9}", "a # in it", {"name": "Pier #9"}),
        ("{north:end}", "space", {"north": "end"}),
        ("[Nobody looks, and nobody speaks.]", "comma", ["Nobody looks, and nobody speaks."]),
    ],
)
def test_the_mended_line_gives_what_was_meant(typed, cause, meant):
    error = refusal_of(f"key: {typed}")
    said, _, mended = error.cause.partition(". Write: ")
    assert error.line == 2 and cause in said
    assert data_of(mended)["key"] == (meant or typed)


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("a: Long text\n  where a sign reads: out.", 2, 'a: "Long text where a sign reads: out."'),
        ("a: The door of flat\n  #4 hangs open.", 3, 'a: "The door of flat #4 hangs open."'),
        ('a: "Yard\nb: bare\nc: "cold"', 2, 'a: "Yard"'),
        ("a:\n- pier #2", 3, '- "pier #2"'),
        ("a:\n\N{EN DASH} person: sal\n  doing: x", 3, "- person: sal"),
        ("a:\n  • one\n  • two", 3, "- one"),
        ("a:\n  -person: sal\n    doing: x", 3, "- person: sal"),
        ("a:\n\N{NO-BREAK SPACE} b: 1", 3, "no-break spaces; type plain ones"),
        ("```yaml\na: 1\n```", 2, "no part of YAML; take it out"),
        ("a:\n  #4 hangs open.\n  It creaks.", 3, 'a: "#4 hangs open. It creaks."'),
        ("a: >\n    This is flat\n  #4 here.", 4, 'a: "This is flat #4 here."'),
        ("a:\n  bin: Full.\n  #9 locker: Dented.", 4, '"#9 locker": Dented.'),
        ("a:\n  locker #9: Dented.", 3, '"locker #9": Dented.'),
        ("a:\n  bin: Full.\n  locker #9: Dented.", 4, '"locker #9": Dented.'),
        ("010: a\n10: b", 3, "put quotes round both"),
        ("name:Yard", 2, "name: Yard"),
        ("a:\n  b: Yard\n    c: 1", 4, "beside line 3 it needs 2 spaces before it, and it has 4"),
        ("a: Long text\nthat goes on", 3, "indent it further"),
    ],
)
def test_a_slip_is_blamed_on_its_own_line(text, line, said):
    error = refusal_of(text)
    assert error.line == line and error.cause.endswith(said)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("Yard # the first room", "Yard"),
        ("A bare yard. # Say more here.", "A bare yard."),
        ("Pier  # 9", "Pier"),
        ('"Pier" #9', "Pier"),
        ("dockers #for now", "dockers"),
        ("5 #1 is too few", 5),
        ("#todo\n  b: 1", {"b": 1}),
        ("\n  #1 is first\n  b: 1", {"b": 1}),
        (">-\n  Pier #9: shut", "Pier #9: shut"),
        ("|-\n  One\n  #9 locker: dented", "One\n#9 locker: dented"),
        ('"One.\\nTwo \\"three\\""', 'One.\nTwo "three"'),
        ("C# and Pier#9", "C# and Pier#9"),
        ("“Go,” he says. “Now.”", "“Go,” he says. “Now.”"),
        ("[Sal, big bob]", ["Sal", "big bob"]),
        ("\N{EN DASH}2", -2),
        ("\N{MINUS SIGN}0.5", -0.5),
    ],
)
def test_what_is_plain_is_taken_and_comments_stay_comments(typed, value):
    assert data_of(f"key: {typed}")["key"] == value


class Sign(Schema):
    name: str = ""
    lines: tuple[str, ...] = ()
    size: int = 0


@pytest.mark.parametrize("number", ["3001", "007", "3.10", "1e3", "0x1F", "\N{EN DASH}2"])
def test_a_number_where_text_is_wanted_keeps_its_spelling(number):
    sign = documents.parse(f"name: {number}\nsize: 010".encode()).parse(Sign)
    assert (sign.name, sign.size) == (number, 10)


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("name: true", 'name: "true"'),
        ("name: 2028-01-01", 'name: "2028-01-01"'),
        ("name:\n  A sign reads: keep out.", 'name: "A sign reads: keep out."'),
        ("name: {a}", 'name: "{a}"'),
        ("lines:\n- It reads: keep out.", '- "It reads: keep out."'),
    ],
)
def test_text_that_yaml_takes_for_something_else_is_given_its_quotes(text, mended):
    with pytest.raises(DocumentError, match="should be text") as caught:
        documents.parse(text.encode()).parse(Sign)
    assert caught.value.cause.endswith(f"Write: {mended}")


STATS = {"strength": 5, "coordination": 5, "health": 5, "intellect": 5}
PIECES = [*"\"'#:-,[]{}&*!|>“”•\n\n", "  ", " ", ": ", "- ", "a", "Pier", "9", "\N{EN DASH}", "."]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(TEXTS)
def test_any_text_is_read_or_refused_on_one_of_its_lines(text):
    content = f"key: {text}"
    try:
        assert "key" in documents.parse(content.encode()).data
    except DocumentError as error:
        assert 1 <= error.line <= content.count("\n") + 1
        assert "while " not in error.cause and "expected" not in error.cause


@settings(max_examples=200, derandomize=True, deadline=None)
@given(TEXTS)
def test_whatever_the_game_writes_it_reads_back_with_no_question(text):
    data = {"key": text, "list": [{"inner": text}, text]}
    document = documents.parse(documents.dumped(data).encode())
    assert document.data == data and not document.doubts


@pytest.fixture
def changes_in(tmp_path):
    def changes_in(text):
        (tmp_path / "rules.yaml").write_text(text)
        return RulesFile(tmp_path / "rules.yaml").over(shipped())

    return changes_in


@pytest.mark.parametrize(
    "text",
    [
        "spin-kick.skill: -2",
        "Spin Kick: {skill: -2}",
        "techniques.spin-kick.skill: \N{EN DASH}2",
    ],
)
def test_a_rules_file_takes_what_rules_set_takes(changes_in, text):
    assert changes_in(text) == shipped().changed({"techniques.spin-kick.skill": -2})


def test_a_dash_typed_for_a_minus_is_a_minus():
    assert values.read(keys.find(shipped(), "spin-kick.skill"), "\N{EN DASH}2") == -2


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "spin-kick.skill: -2\ntechniques: {spin-kick: {skill: 1}}",
            "line 2: .*also set on line 1",
        ),
        ("spin-kick.skill: x\ntechniques:\n  sweep: {skill: 1}", "line 1: techniques.spin-kick.sk"),
        ("spin-kick.skill:-2", "line 1: .*Write: spin-kick.skill: -2"),
        ("luck.cap: 40\ndodge.about: x", "line 2: .* skills.dodge.about or techniques.dodge.about"),
    ],
)
def test_a_short_key_is_blamed_on_its_line(changes_in, text, said):
    with pytest.raises(DocumentError, match=said):
        changes_in(text)


def test_an_export_of_the_first_format_keeps_its_curly_quotes(changes_in):
    key = "techniques.sweep.about"
    released = written({key: "“Low.”"}).replace("'", "")
    assert changes_in(released).techniques["sweep"].about == "“Low.”"
    with pytest.raises(DocumentError, match="curly quotes"):
        changes_in(f"{key}: “Low.”\n")


def test_a_scenario_takes_short_keys(tmp_path):
    (file := tmp_path / "fight.yaml").write_text(
        "rules: {sweep.skill: x}\nrounds: []\nfighters:\n"
        f"- {{name: Ada, side: 1, stats: {STATS}}}\n- {{name: Bo, side: 2, stats: {STATS}}}\n"
    )
    with pytest.raises(DocumentError, match=r"line 1: techniques.sweep.skill: should be a whole"):
        replay(file)
