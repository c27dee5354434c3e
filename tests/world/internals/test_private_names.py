"""Only world/internals uses private names of libraries, and those still mean what they did."""

import ast
import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest
from evennia.commands import cmdhandler
from evennia.server.portal.service import EvenniaPortalService

from server.hosting.deployment import GAME_DIR
from world.internals import private_names
from world.internals.portal import BasePortalService

OURS = ("commands", "game", "server", "typeclasses", "world")
PRIVATE = re.compile(r"_[a-zA-Z]")
# The standard library documents these.
DOCUMENTED = {"_exit", "_make", "_replace", "_asdict", "_fields"}


def sources():
    files = (file for top in OURS for file in (GAME_DIR / top).rglob("*.py"))
    return {
        ".".join(file.relative_to(GAME_DIR).with_suffix("").parts): ast.parse(file.read_bytes())
        for file in files
        if Path(file).parent != GAME_DIR / "world" / "internals"
    }


def defined_in(tree):
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.Name(name, ast.Store()) | ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield name


def used_in(tree):
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(attr=name) | ast.keyword(arg=str(name)) | ast.alias(name):
                yield name


def foreign(tree, ours):
    """The private names that it uses, and that no code of ours defines."""
    return set(filter(PRIVATE.match, used_in(tree))) - ours - DOCUMENTED


def inherited(cls, tree):
    """The private names in a class's source that it has from a library's class."""
    bases = [base for base in cls.__mro__ if base.__module__.partition(".")[0] not in OURS]
    names = set(filter(PRIVATE.match, (*defined_in(tree), *used_in(tree))))
    return {name for name in names if any(name in vars(base) for base in bases)} - DOCUMENTED


def test_no_other_module_uses_a_librarys_private_name():
    trees, found = sources(), {}
    ours = {name for tree in trees.values() for name in defined_in(tree)}
    for module, tree in trees.items():
        found[module] = foreign(tree, ours)
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and node.bases and not module.startswith("game."):
                cls = getattr(import_module(module.removesuffix(".__init__")), node.name)
                found[module] |= inherited(cls, node)
    assert not {module: names for module, names in found.items() if names}


@pytest.mark.parametrize(
    "source", ["evennia._init()", "from evennia import _init", "stop(_init=True)", "a.b._init = 1"]
)
def test_each_way_of_using_one_is_found(source):
    tree = ast.parse(source)
    assert foreign(tree, set(defined_in(tree))) == {"_init"}


def test_an_override_of_one_is_found():
    tree = ast.parse(inspect.getsource(BasePortalService))
    assert inherited(BasePortalService, tree) == {"_get_backup_server_twistd_cmd"}


def test_an_accounts_characters_are_those_that_evennia_knows(ada):
    account = ada.session.account
    assert private_names.characters_of(account) == list(account.characters.all()) == [ada.angel]


def test_a_room_finds_its_contents_by_our_types(game, ada):
    assert ada.angel.location.contents_get(content_type="player") == [ada.angel]
    assert game.thing("alley/thug 1") in game.thing("alley").contents_get(content_type="npc")


def test_evennia_counts_each_sessions_commands_until_it_is_freed(ada):
    ada.type("look")
    session = ada.session
    assert session in cmdhandler._COMMAND_NESTING
    ada.drop()
    assert session not in cmdhandler._COMMAND_NESTING


def test_the_portals_command_for_a_server_names_only_our_pid_file(settings):
    command = object.__new__(BasePortalService)._get_backup_server_twistd_cmd()
    assert [one for one in command if "pidfile" in one] == [
        f"--pidfile={settings.DEPLOYMENT.data / 'server.pid'}"
    ]
    assert any(one.endswith("server.py") for one in command)


def test_evennia_tells_the_portals_shutdown_of_a_signal_as_we_expect():
    ours, theirs = (inspect.signature(one.shutdown) for one in BasePortalService.__mro__[:2])
    assert list(ours.parameters) == list(theirs.parameters)
    assert "self.shutdown, _reactor_stopping=True" in " ".join(
        inspect.getsource(EvenniaPortalService).split()
    )
