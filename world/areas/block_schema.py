"""The blocks of a district, which the gang war is fought over. See docs/builders/blocks.md."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from game.documents.schema import Key, Problem, Schema
from game.rulebook.fields import Label, Title, documented
from world.areas.compass import Direction, opposite
from world.areas.npc_schema import Ref

NOBODY = "nobody"
# The key of the one block of a district that has none written.
WHOLE = "all"

Lines = Annotated[tuple[str, ...], Field(max_length=20)]


class Opening(Schema):
    """What is open while no gang holds a block: a shop, a teacher or a short cut."""

    name: Annotated[Label, Field(max_length=60)] = documented(
        "What it is, as it stands in a sentence.", ""
    )
    room: Ref = documented("The room that it is in, or that a short cut starts from.")
    sells: Annotated[tuple[Key, ...], Field(max_length=50)] = documented(
        "For a shop: what can be bought there.", ()
    )
    teacher: Ref | None = documented("For a teacher: the person, who must be in the room.", None)
    way: Direction | None = documented("For a short cut: its direction. It runs both ways.", None)
    to: Ref | None = documented("For a short cut: the room that it leads to.", None)
    shut: str = documented("Its line in the room while a gang holds the block.", "")
    open: str = documented("Its line in the room while none does.", "")

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if bool(self.way) != bool(self.to):
            raise Problem("a short cut needs both 'way' and 'to'", "way")
        if sum(map(bool, (self.sells, self.teacher, self.way))) != 1:
            raise Problem("it needs one of 'sells', 'teacher' and 'way', and only one", "room")
        return self

    @property
    def ends(self) -> list[tuple[str, str, str]]:
        """A short cut's two exits, each as its room, its direction and where it leads."""
        if not (self.way and self.to):
            return []
        return [(self.room, self.way, self.to), (self.to, opposite(self.way), self.room)]


class Block(Schema):
    """Some rooms that change hands together."""

    name: Annotated[Title, Field(min_length=1)] = documented("What players know it as.")
    rooms: Annotated[tuple[Ref, ...], Field(max_length=300)] = documented(
        "Its rooms. The first is its heart, where its operations are and its plaques go up.", ()
    )
    holder: Key | None = documented(
        f"The gang that holds it as a season starts, if not the district's, or {NOBODY}.", None
    )
    borders: Annotated[tuple[str, ...], Field(max_length=20)] = documented(
        "Blocks that it touches though no exit leads there, as `block` or `area/block`.", ()
    )
    held: Lines = documented("Sentences for its streets under the district's own gang.", ())
    invaded: Lines = documented("The same under any other gang, with $gang and $mark.", ())
    free: Lines = documented("The same, while nobody holds it.", ())
    kept: Lines = documented("The same, while a crew keeps it, with $crew.", ())
    opens: Opening | None = None
