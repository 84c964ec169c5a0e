"""The two programs that these tests compare."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.released.install import current, install


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    return install(tmp_path_factory.mktemp("released"))


@pytest.fixture(scope="session")
def today():
    return current()


@pytest.fixture(scope="session")
def noon():
    """Next Monday's, which has a small board. It lies ahead, so nothing stored has expired by the real clock."""
    now = datetime.now(UTC)
    return now.replace(hour=12, minute=0, second=0, microsecond=0) + timedelta(days=7 - now.weekday())
