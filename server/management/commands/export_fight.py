"""What `street-angels export-fight` runs."""

from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from world.records import fights
from world.records.models import FightRecord


class Command(BaseCommand):
    help = "Print a kept fight as a scenario."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("number", type=int, nargs="?", help="by default, the latest")

    def handle(self, number: int | None, **options: Any) -> str:
        latest = FightRecord.objects.last()
        if not latest:
            raise CommandError("Nobody has fought yet, or no fight is still kept.")
        record = FightRecord.objects.filter(pk=number or latest.pk).first()
        if not record:
            span = f"from {FightRecord.objects.first().pk} to {latest.pk}"
            raise CommandError(f"There is no fight {number}. Those still kept run {span}.")
        return fights.as_scenario(record)
