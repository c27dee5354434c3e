"""Dividing a draft into blocks. `show`, `set` and `delete` do the rest."""

from commands.building.base import EditCommand, Editing
from game.text.matching import fold
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View
from world.building.edits import blocks


class CmdBlock(EditCommand):
    """Divide this district into blocks, which change hands in the gang war.

    Usage:
      block new <name>
      block <block>
      block <block> opens shop <thing>[, <thing>]
      block <block> opens teacher <npc>
      block <block> opens way <direction> <room>
      block <block> opens nothing

    By itself it lists them. `block new` makes one of this room, and `block <block>` moves this room
    into one. What a block opens is in this room, and is open while no gang holds the block, and
    always in a draft. Write the rest as in `set block quay free The boats are out. / It is quiet.`
    """

    key = "block"

    def run(self) -> View | Editing:
        word, _, rest = self.args.partition(" ")
        key, (verb, _, what) = fold(word), rest.strip().partition(" ")
        if not key:
            return self._listing()
        if key == "new":
            name = rest.strip().removeprefix("=").strip()
            return self.edit(lambda workspace: blocks.new(workspace, name))
        if key not in self.workspace.area.blocks:
            raise Refusal(
                f"There is no block '{word}'. `block` lists them, and `block new` adds one."
            )
        if not verb:
            return self.edit(lambda workspace: blocks.join(workspace, key))
        if fold(verb) != "opens":
            raise self.usage(f"`set block {key}` changes it.")
        return self.edit(lambda workspace: blocks.opens(workspace, key, what))

    def _listing(self) -> View:
        rows = [
            (
                key,
                one.name,
                ", ".join(one.rooms),
                (one.opens.name or "unnamed") if one.opens else "",
            )
            for key, one in self.workspace.area.blocks.items()
        ]
        if not rows:
            return [Line("It has no blocks of its own. `block new <name>` makes one of this room.")]
        return [
            Table(
                ("Block", "Name", "Rooms", "Opens"), rows, [f"show block {row[0]}" for row in rows]
            ),
            Line("`show block <block>` lists what you can change.", Tone.HINT),
        ]


BLOCKS = (CmdBlock,)
