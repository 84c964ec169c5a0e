import pytest


@pytest.fixture(params=["lean", "asgi"])
def store_env(store_env, request):
    """Everything here runs on both kinds of socket."""
    return store_env | {"CRITICAL_PATH_SOCKETS": request.param}
