"""Keeping how a player has arranged their talk and their typing."""

from world.records.careers import Kept
from world.records.models import PreferenceRecord

FORMAT = 1
NEWBIE, CHAT, CREW = "newbie", "chat", "crew"


class Preferences(Kept, frozen=True):
    """Each account that is `ignored` has the name that was typed, which gives no other away."""

    channels: tuple[str, ...] = (NEWBIE, CREW)
    aliases: dict[str, str] = {}
    ignored: dict[int, str] = {}


def load(account_id: int) -> Preferences:
    row = PreferenceRecord.objects.filter(pk=account_id).first()
    if row and row.format > FORMAT:
        raise ValueError(f"these preferences are in format {row.format}, from a later release")
    return Preferences.model_validate(row.chosen if row else {})


def save(account_id: int, preferences: Preferences) -> None:
    row = {"format": FORMAT, "chosen": preferences.stored()}
    PreferenceRecord.objects.update_or_create(pk=account_id, defaults=row)
