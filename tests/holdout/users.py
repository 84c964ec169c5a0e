"""A host's users, on either side of a hold-out."""

from itertools import count, islice

from critical_path.server.flags import OFFERED, place_of
from tests.host.caller import address_of


def subs_placed(lowest, highest, how_many=1, prefix="user"):
    """Users whose places by the hash lie in this range. A user is offered the game above their place."""
    subs = (f"{prefix}-{n}" for n in count())
    return list(islice((sub for sub in subs if lowest <= place_of(OFFERED, sub) <= highest), how_many))


(OFFERED_AT_50,), (HELD_OUT_AT_50,) = subs_placed(0, 19), subs_placed(80, 99)


async def seen(host, sub):
    return (await host.http.post(f"{address_of(sub)}/seen")).raise_for_status().json()
