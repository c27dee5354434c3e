"""`street-angels simulate`, and the sums behind it."""

import json
import os
import pty
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from game import documents
from game.scenarios.setup import ScenarioSetup
from game.scenarios.simulate import Matchup, interval
from server.cli.main import main
from server.cli.simulate import simulate

DUEL = """\
seed: 1
fighters:
- name: Mei
  side: The Angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 4}
  skills: {martial arts: professional}
  tactics: plain
- name: thug
  side: Gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  tactics: plain
"""


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "duel.yaml"
    path.write_text(DUEL)
    return path


@pytest.fixture
def run(file):
    def run(text=DUEL, *options, fights=20):
        file.write_text(text)
        return CliRunner().invoke(main, ["simulate", str(file), "--fights", str(fights), *options])

    return run


@pytest.fixture
def data(run):
    return lambda text=DUEL: json.loads(run(text, "--json").stdout)


def test_the_json_adds_up(data):
    result = data()
    assert result["fights"] == sum(result["wins"].values()) == sum(result["rounds"].values()) == 20
    assert (
        result["mean_rounds"] == sum(int(n) * count for n, count in result["rounds"].items()) / 20
    )
    assert {side: list(used) for side, used in result["techniques"].items()} == {
        "The Angels": ["simple-strike"],
        "Gang": ["brawl"],
    }
    blows = result["techniques"]["Gang"]["brawl"]
    assert (
        blows["attacks"] > blows["hits"] and blows["hits"] <= blows["damage"] <= 6 * blows["hits"]
    )


@pytest.mark.parametrize(
    ("ruleset", "move"), [("solar-blades", "punch"), ("sccs", "attack"), ("mystic-earth", "punch")]
)
def test_it_fights_under_the_files_rule_set(data, ruleset, move):
    result = data(f"ruleset: {ruleset}\n{DUEL}")
    assert sum(result["wins"].values()) == 20 and result["techniques"]["Gang"][move]["damage"]


def test_the_seed_settles_the_result(data):
    assert data() == data() != data(DUEL.replace("seed: 1", "seed: 2"))


def test_the_number_of_cores_makes_no_difference(file):
    matchup = Matchup.from_setup(ScenarioSetup(documents.read(file)))
    assert simulate(matchup, 60, workers=1) == simulate(matchup, 60, workers=3)


def test_a_side_that_never_wins_is_listed_as_the_file_spells_it(data):
    assert data(DUEL + "  hp: 1\n")["wins"] == {"The Angels": 20, "Gang": 0}


@pytest.mark.parametrize(
    "change",
    ["range: long", "room: {dark: true}", "rules: {techniques.brawl.skill: 4}"],
)
def test_the_setting_counts(data, change):
    assert data(f"{change}\n{DUEL}") != data()


def test_the_rounds_of_the_file_are_not_played(data):
    assert data(DUEL + "rounds:\n- orders: {Mei: yield}\n") == data()


def test_a_fight_that_nobody_can_win_is_a_draw(run):
    idle = "rules: {tactics.plain.habits: [{do: wait}]}\n" + DUEL
    result = json.loads(run(idle, "--json", fights=1).stdout)
    assert (result["draws"], result["mean_rounds"], sum(result["wins"].values())) == (1, 100, 0)
    assert "(draws)" in run(idle, fights=1).stdout


def test_the_report_has_its_three_tables_and_takes_no_name_for_markup(run):
    result = run(DUEL.replace("Gang", "'[/b]:dog:'"))
    assert (result.exit_code, result.stderr) == (0, "")
    for words in ("95% confidence interval", "Rounds", "█", "simple strike", "[/b]:dog:"):
        assert words in result.stdout


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("tactics: plain", "tactics: plane", "line 7: unknown tactics 'plane'"),
        ("Gang", "the angels", "line 2: everyone is on one side"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(run, right, wrong, cause):
    result = run(DUEL.replace(right, wrong))
    assert (result.exit_code, result.stdout) == (2, "") and cause in result.stderr


@pytest.mark.parametrize("fights", [0, 1_000_001])
def test_the_number_of_fights_has_a_stated_limit(run, fights):
    result = run(fights=fights)
    assert result.exit_code == 2 and "1000000" in result.stderr


def test_a_terminal_sees_progress_and_ctrl_c_leaves_nothing_behind(file):
    screen, terminal = pty.openpty()
    command = [
        "-c",
        "from server.cli.main import main; main()",
        "simulate",
        file,
        "--fights",
        "999999",
    ]
    with subprocess.Popen(
        [sys.executable, *command],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm"},
        start_new_session=True,
        # Tests that a shell runs in the background would hand down its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        seen = b""
        while b"25/999999" not in seen:
            seen += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        while b"Stopped" not in seen:
            seen += os.read(screen, 4096)
        # The pipe closes only when every worker has gone too.
        assert process.communicate()[0] == b""
    os.close(screen)
    assert process.returncode == 130 and b"Traceback" not in seen
