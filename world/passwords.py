"""Password hashing, which is too slow for the reactor: one hash at a time, on a thread."""

import secrets

from django.contrib.auth import hashers
from twisted.internet.defer import Deferred, DeferredLock
from twisted.internet.threads import deferToThread

from world import deeds

_one_at_a_time = DeferredLock()


class Hasher(hashers.Argon2PasswordHasher):
    """Argon2id as OWASP advises. Django's own figures take 100 MiB and eight lanes a hash."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1


def invented() -> str:
    return secrets.token_urlsafe(12)


def hashed(password: str) -> Deferred[str]:
    return deeds.after(_one_at_a_time.run(deferToThread, hashers.make_password, password))


def matches(password: str, stored: str) -> Deferred[bool]:
    return deeds.after(_one_at_a_time.run(deferToThread, hashers.check_password, password, stored))
