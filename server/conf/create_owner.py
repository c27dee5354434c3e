"""The account `owner`, made by the first `migrate` so that no launcher has to ask for one."""

import os
from typing import Any

from django.apps import AppConfig, apps
from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db.models.signals import post_migrate

from server.hosting.deployment import OWNER_PASSWORD
from world.internals.private_names import start_evennia


class OwnerConfig(AppConfig):
    name = "server.conf"
    label = "owner"

    def ready(self) -> None:
        post_migrate.connect(make_owner, sender=apps.get_app_config("records"))


def make_owner(**kwargs: Any) -> None:
    """Make the superuser `owner`, if there is no account yet."""
    if apps.get_model("accounts", "AccountDB").objects.exists():
        return
    start_evennia()
    # Typeclasses cannot be imported until Evennia has started.
    from world.accounts import passwords
    from world.accounts.login import open_account

    given = os.environ.get(OWNER_PASSWORD)
    password = given or passwords.generate()
    open_account("owner", make_password(password), is_superuser=True)
    if given:
        print(f"Made the account 'owner', with the password in {OWNER_PASSWORD}.")
        try:
            validate_password(given)
        except ValidationError as error:
            print(f"Warning: the owner can run any code. {error.messages[0]}")
    else:
        print(f"Made the account 'owner'. Its password is shown only this once: {password}")
