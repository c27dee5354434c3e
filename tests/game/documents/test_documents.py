from pathlib import Path

import pytest

import game
from game import DocumentError, documents
from game.documents.shipped import Shipped


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "file.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return documents.read(path)

    return read


def test_each_value_knows_its_line(read):
    document = read("# note\nfirst: 1\nSecond Key:\n- a\n- {b: 2}\n")
    assert document.data == {"first": 1, "Second Key": ["a", {"b": 2}]}
    assert document.line(("second-key", 1, "b")) == 5
    assert document.line(("second-key", "absent")) == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(read, encoding):
    document = read("a: Zoë\r\nb: no\r\n".encode(encoding))
    assert document.data == {"a": "Zoë", "b": "no"}
    assert document.line(("b",)) == 2


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "line 1: the file is empty"),
        ("a: 1\nb: [1, 2\nc: 3\n", r"line 2: the \[ here is not closed"),
        ("a: 1\na: 2\n", 'line 2: .*duplicate key "a"'),
        ("Zoë: 1\nb: 2\nZOË: 3\n", 'line 3: duplicate key "ZOË", first given on line 1'),
        ("<<: {b: 1}\na: 1\na: 2\n", 'line 3: duplicate key "a"'),
        ("a:\u00a01\nb: 2\n", "line 1: there is a no-break space"),
        ("a: 1\nb: !!bool x\n", "line 2: this cannot be read"),
        ("%YAML 1.3\n---\na: 1\n", "cannot be read"),
        ('a: "\\UFFFFFFFF"\n', "cannot be read"),
        ("a:\n\tb: 1\n", "line 2: there is a tab here"),
        ("a: 1\n---\nb: 2\n", "line 2: a line of --- begins a second document"),
        ("a: 1\nb: *nowhere\n", r"line 2: a \* names something that no & above it"),
        ("a: 1\nb: !!python/name:os.getcwd ''\n", "line 2: a ! begins a tag"),
        ("a: 1\n[b]: 2\n", "a key must be a word"),
        ("a: 2028-13-45\n", "line 1: this cannot be read"),
        ("a: 1\nb: Zoë\n".encode("cp1252"), "line 2: this is not UTF-8"),
        ("a: 1\nb: \x1b\n", r"line 2: there is a control character \(U\+001B\)"),
    ],
)
def test_an_unreadable_file_is_refused_with_the_place_and_cause(read, content, message):
    with pytest.raises(DocumentError, match=f"file.yaml.*{message}"):
        read(content)


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    with pytest.raises(DocumentError, match="cannot be read: No such file"):
        documents.read(tmp_path / "absent.yaml")
    with pytest.raises(DocumentError, match="cannot be read"):
        documents.read(tmp_path)


def test_size_is_limited(read):
    at_the_limit = "a: 1\n#".ljust(documents.MAX_BYTES, "x")
    assert read(at_the_limit).data == {"a": 1}
    with pytest.raises(DocumentError, match="larger than the limit"):
        read(at_the_limit + "x")


def test_depth_is_limited(read):
    assert read("[" * 10 + "]" * 10).line((0, 0)) == 1
    with pytest.raises(DocumentError, match="line 1: nested deeper than the limit of 20"):
        read("[" * 500 + "]" * 500)


def test_aliases_and_merges_work(read):
    assert read("a: &one {x: 1}\nb: {<<: *one, y: 2}\n").data["b"] == {"x": 1, "y": 2}


def test_aliases_that_multiply_are_refused(read):
    levels = [f"n{n}: &n{n} [{', '.join([f'*n{n - 1}'] * 9)}]" for n in range(1, 10)]
    with pytest.raises(DocumentError, match="unfolds past the limits"):
        read("\n".join(["n0: &n0 x", *levels]))


@pytest.mark.parametrize("shape", ["{}", "{{? {}: 1}}"])
def test_aliases_of_one_long_word_are_refused(read, shape):
    with pytest.raises(DocumentError, match="2,000,000 characters"):
        read(f"a: &long {shape.format('x' * 10_000)}\nb: [{'*long, ' * 300}]")


@pytest.mark.parametrize("flood", ["- 1\n" * 20, f"[{'1,' * 20}]\n", "a: 1\n" * 20, "? a\n" * 20])
def test_too_many_values_are_refused_before_any_is_parsed(read, monkeypatch, flood):
    monkeypatch.setattr(documents.reader, "MAX_VALUES", 10)
    with pytest.raises(DocumentError, match="past the limit of 10 values"):
        read(f"\t`not even YAML\n{flood}")


def test_an_alias_that_contains_itself_is_refused(read):
    with pytest.raises(DocumentError, match="unfolds past the limits"):
        read("a: &loop [*loop]\n")


def test_the_quick_reader_and_the_careful_one_agree_on_every_shipped_file():
    root = Path(game.__file__).parents[1]
    files = [*root.glob("game/**/*.yaml"), *root.glob("world/**/*.yaml")]
    assert len(files) > 20
    for file in files:
        assert repr(Shipped(file).data) == repr(documents.read(file).data), file
