"""Limits on guessing and on new accounts: token buckets in Postgres, which every node shares."""

import hmac
import math
from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from starlette.requests import Request

from critical_path.server.clock import Clock
from critical_path.server.errors import RefusalError
from critical_path.server.http.addresses import address_of
from critical_path.server.stores.postgres import Postgres

# Rows are taken in the order of their keys, so that two tries never deadlock. No bucket is ever further from full than
# its size ($4), so one that seems to be was written by a clock that ran ahead, and starts afresh.
_SPEND = """
INSERT INTO rate_limits AS bucket
SELECT key, $1::timestamptz + cost FROM unnest($2::bytea[], $3::interval[]) AS try (key, cost) ORDER BY key
ON CONFLICT (key) DO UPDATE SET full_at = (excluded.full_at - $1) + CASE
    WHEN bucket.full_at > $1 + ($4::interval[])[array_position($2, bucket.key)] + interval '1 minute' THEN $1
    ELSE greatest(bucket.full_at, $1)
END
RETURNING key, full_at
"""


class Bucket(NamedTuple):
    label: str
    tries: int
    refill_s: int  # For one try.


def for_stranger(request: Request, name_key: str) -> list[Bucket]:
    """Wrong tries count against the account that they name, and never against everyone at an address.

    One address gets fewer tries than the account allows, so it cannot keep the owner from signing in elsewhere.
    """
    return [Bucket(f"account {name_key}", 15, 60), Bucket(f"pair {address_of(request.scope)} {name_key}", 10, 120)]


def for_known_device(proof: str) -> list[Bucket]:
    """For a known device or a session. No stranger can spend these tries."""
    return [Bucket(f"insider {proof}", 10, 120)]


def for_registration(request: Request) -> list[Bucket]:
    return [Bucket(f"register {address_of(request.scope)}", 1000, 30)]


class SignInLimits:
    def __init__(self, postgres: Postgres, clock: Clock, secret: str) -> None:
        self._postgres = postgres
        self._clock = clock
        self._secret = secret.encode()

    async def spend(self, buckets: Sequence[Bucket]) -> None:
        """Takes a try from every bucket, or refuses with 429 and takes none."""
        by_key = self._by_key(buckets)
        now = self._clock.now()
        costs = [timedelta(seconds=bucket.refill_s) for bucket in by_key.values()]
        async with self._postgres.transaction() as connection:
            rows = await connection.fetch(_SPEND, now, list(by_key), costs, _sizes(by_key))
            wait_s = max(_overdraft_s(by_key[key], full_at - now) for key, full_at in rows)
            if wait_s > 0:
                raise _too_many(math.ceil(wait_s))

    async def refund(self, buckets: Sequence[Bucket]) -> None:
        """A try is spent before it is judged, so that parallel guesses all count. A right one is given back."""
        by_key = self._by_key(buckets)
        costs = [timedelta(seconds=-bucket.refill_s) for bucket in by_key.values()]
        await self._postgres.execute(_SPEND, self._clock.now(), list(by_key), costs, _sizes(by_key))

    def _by_key(self, buckets: Sequence[Bucket]) -> dict[bytes, Bucket]:
        return {hmac.digest(self._secret, f"limit {bucket.label}".encode(), "sha256"): bucket for bucket in buckets}


def _sizes(by_key: dict[bytes, Bucket]) -> list[timedelta]:
    return [timedelta(seconds=bucket.tries * bucket.refill_s) for bucket in by_key.values()]


def _overdraft_s(bucket: Bucket, until_full: timedelta) -> float:
    return until_full.total_seconds() - bucket.tries * bucket.refill_s


def _too_many(wait_s: int) -> RefusalError:
    wait = "a minute" if wait_s <= 60 else f"{math.ceil(wait_s / 60)} minutes"
    return RefusalError(429, "too_many_tries", f"Too many tries. Try again in {wait}.", {"retry-after": str(wait_s)})
