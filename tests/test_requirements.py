"""`make test-lowest` tests every lower bound that pyproject.toml gives."""

import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from tests.support.live import CHECKOUT

PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]


def versions(line, operator):
    return [Version(one.version) for one in Requirement(line).specifier if one.operator == operator]


def name(line):
    return canonicalize_name(Requirement(line).name)


@pytest.mark.parametrize(
    "line", [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["postgres"]], ids=name
)
def test_the_lowest_version_that_is_allowed_is_the_one_that_is_tested(line):
    lock = (CHECKOUT / "requirements-lowest.txt").read_text().splitlines()
    (locked,) = (one for one in lock if name(one) == name(line))
    assert versions(line, ">=") == versions(locked, "==")
