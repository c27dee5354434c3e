"""What `street-angels password` runs."""

from argparse import ArgumentParser
from typing import Any

from django.apps import apps
from django.contrib.auth.hashers import make_password
from django.core.management.base import BaseCommand, CommandError

from world.accounts import passwords
from world.records import audit
from world.records.models.core import ACCOUNT


class Command(BaseCommand):
    help = "Give an account a new random password."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("account")

    def handle(self, account: str, **options: Any) -> str:
        password = passwords.generate()
        rows = apps.get_model(ACCOUNT).objects.filter(username__iexact=account)
        if not rows.update(password=make_password(password)):
            raise CommandError(f"There is no account called '{account}'. The first is 'owner'.")
        audit.record("the shell", "password", f"Reset the password of {account}.")
        return f"The new password of '{account}' is shown only this once: {password}"
