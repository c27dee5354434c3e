"""What the criminals of an incident are called."""

from dataclasses import replace

from game import rulebook
from world.areas.gangs import gangs
from world.city.incidents import casting, catalogue


def test_those_who_are_with_a_named_leader_have_names_and_not_numbers():
    member = gangs().gangs["dockers"].ranks["soldier"][0]
    one = casting.Recruit(member, "dockers")
    squad = [replace(one, name="Lenny the mugger"), one, one, one]
    kind = catalogue.situations()["mugging"]
    names = [it.name for it in casting.criminals(rulebook.shipped(), kind, squad)]
    assert len(set(names)) == 4
    assert all(name.endswith(f" the {member.name}") for name in names[1:])
