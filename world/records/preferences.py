"""Storing a player's channels, aliases and ignored accounts."""

from world.records.careers import StoredModel
from world.records.models import PreferenceRecord

FORMAT = 1
NEWBIE, CHAT, CREW = "newbie", "chat", "crew"


class Preferences(StoredModel, frozen=True):
    """An account's choices. Each `ignored` id has the name typed, which gives no other away."""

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
