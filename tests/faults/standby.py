"""A real Postgres primary, and a synchronous standby to promote."""

import contextlib
import signal

from tests.faults.stores import PostgresServer, frozen
from tests.stores.servers import ask, execute, tcp_postgres


class PostgresPair(PostgresServer):
    """The test reads the standby, which has applied each commit before the primary confirms it."""

    def __init__(self, primary, standby):
        super().__init__(standby.admin_url(), standby.home)
        self.primary = primary
        self.standby = standby

    @contextlib.asynccontextmanager
    async def primary_lost(self, *, killed):
        if killed:
            self.primary.postmaster.send_signal(signal.SIGQUIT)
        with frozen([] if killed else [self.primary.postmaster]):
            yield

    async def promote(self):
        assert await ask(self.url, "SELECT pg_promote()")


@contextlib.asynccontextmanager
async def postgres_pair():
    with tcp_postgres("synchronous_commit=remote_apply") as primary, tcp_postgres(following=primary) as standby:
        await execute(
            primary.admin_url(), "ALTER SYSTEM SET synchronous_standby_names = '*'", "SELECT pg_reload_conf()"
        )
        async with PostgresPair(primary, standby) as pair:
            yield pair
