"""The benchmarks run outside pytest, where nothing has set Django up for them."""

import pytest

from tests.support.live import BIN, CHECKOUT, run

PROGRAMS = sorted(
    path.stem for path in CHECKOUT.glob("tests/bench/*.py") if '"__main__"' in path.read_text()
)


@pytest.mark.parametrize("name", PROGRAMS)
def test_each_can_be_imported_in_a_new_process(name):
    done = run(BIN / "python", "-c", f"import tests.bench.{name}", cwd=CHECKOUT)
    assert not done.returncode, done.stderr
