"""Naming one way of a challenge."""

import pytest

from world import signals
from world.areas.task_schema import Task
from world.exploration.challenges import Challenge


@pytest.mark.parametrize("name", ["about turn", "read about it", "go with it"])
def test_a_way_can_have_a_word_of_the_command_in_its_name(game, ada, monkeypatch, name):
    words = {"sign": "A sign.", "about": "A way.", "passed": "Yes.", "failed": "No."}
    tasks = [Task(name=one, ways={"strength": "easy"}, **words) for one in (name, "read", "go")]
    tried = []

    def note(angel, way):
        tried.append(way.name)

    challenge = Challenge("test", tasks, None, note, note)
    offer = [lambda room, angel: challenge.objectives(angel)]
    monkeypatch.setattr(signals.room_objectives, "receivers", offer)
    ada.type(f"try {name}")
    assert tried == [name]
