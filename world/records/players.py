"""Storing what an account has besides its characters: a roll, a draft, and where it left off."""

from dataclasses import dataclass

from game.creation import CharacterDraft
from world.records.models import PlayerRecord

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Player:
    """An account's roll and draft. `rebuilding` is the character that the draft will replace."""

    roll: int | None = None
    draft: CharacterDraft | None = None
    rebuilding: int | None = None
    playing: int | None = None
    retired_at: float | None = None


def load(account_id: int) -> Player:
    row = PlayerRecord.objects.filter(pk=account_id).first()
    if not row:
        return Player()
    if row.format > FORMAT:
        raise ValueError(f"this player's record is in format {row.format}, from a later release")
    draft = None if row.draft is None else CharacterDraft.model_validate(row.draft)
    return Player(row.roll, draft, row.rebuilding_id, row.playing_id, row.retired_at)


def save(account_id: int, player: Player) -> None:
    row: dict[str, object] = {
        "format": FORMAT,
        "roll": player.roll,
        "draft": player.draft and player.draft.model_dump(mode="json"),
        "rebuilding_id": player.rebuilding,
        "playing_id": player.playing,
        "retired_at": player.retired_at,
    }
    PlayerRecord.objects.update_or_create(pk=account_id, defaults=row)
