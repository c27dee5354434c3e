"""The tests' harness, but with the shipped settings and a database file.

Django can be set up only once in a process, so each benchmark that uses this runs in its own.
"""

import gc
import os
from contextlib import contextmanager
from itertools import count
from tempfile import TemporaryDirectory

import django
import evennia
from django.conf import settings
from django.core.management import call_command
from pytest import MonkeyPatch
from twisted.internet.defer import maybeDeferred


@contextmanager
def new_game(districts=False, data=None):
    with TemporaryDirectory() as folder, MonkeyPatch.context() as patch:
        os.environ.pop("DATABASE_URL", None)
        os.environ["STREET_ANGELS_DATA"] = data or folder
        os.environ["DJANGO_SETTINGS_MODULE"] = "server.conf.settings"
        django.setup()
        call_command("migrate", verbosity=0)
        evennia._init()

        from game.dice import Dice
        from server import databases
        from server.conf import at_server_startstop
        from tests.support.harness import Game
        from world import areas
        from world.runtime import transactions

        for key in [] if districts else list(areas.DISTRICTS):
            patch.delitem(areas.DISTRICTS, key)
        game = Game(patch, databases.chosen(settings.DEPLOYMENT))
        patch.setattr("typeclasses.combat.handler.Dice", Dice)
        patch.setattr("world.records.fights.new_seed", count(1).__next__)
        patch.setattr("world.accounts.passwords.deferToThread", maybeDeferred)
        patch.setattr("world.accounts.login._creations.limit", 10**6)
        transactions.run(at_server_startstop.restore_world)
        game.wait(0)
        gc.freeze()
        yield game
