"""Reading the YAML that comes with the game, which every process does as it starts."""

from functools import cached_property
from pathlib import Path

import yaml

from game import documents


class _Loader(yaml.CSafeLoader):
    """As in YAML 1.2, `no` and `on` are words."""

    yaml_implicit_resolvers = {
        initial: resolvers
        for initial, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
        if initial not in set("yYnNoO")
    } | {"n": yaml.CSafeLoader.yaml_implicit_resolvers["~"]}


class Shipped(documents.Document):
    """libyaml is ten times as quick as `documents.read`, which has the guards and the lines.

    A test holds that the two read every such file alike.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        with path.open("rb") as file:
            self.data = yaml.load(file, _Loader)

    @cached_property
    def lines(self) -> documents.Lines:
        return documents.read(self.path).lines
