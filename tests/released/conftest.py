"""The programs that these tests compare."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.released.install import current, install


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    return install(tmp_path_factory.mktemp("released"))


@pytest.fixture(scope="module", params=[1, 2], ids="format {}".format)
def stored_format(request, released, tmp_path_factory):
    """The number of each stored format, and the release that wrote it."""
    number = request.param
    return number, released if number == 1 else install(tmp_path_factory.mktemp("released"), number)


@pytest.fixture(scope="session")
def today():
    return current()


@pytest.fixture(scope="session")
def noon():
    """Next Monday's, which has a small board. It lies ahead, so nothing stored has expired by the real clock."""
    now = datetime.now(UTC)
    return now.replace(hour=12, minute=0, second=0, microsecond=0) + timedelta(days=7 - now.weekday())
