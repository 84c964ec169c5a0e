import re
from pathlib import Path

import pytest

from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError

STORES = {"DATABASE_URL": "postgres://db/game", "REDIS_URL": "redis://cache", "CRITICAL_PATH_SECRET": "s"}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "eighty"),
        ("PORT", "70000"),
        ("DATABASE_URL", "mysql://user:hunter2@db/game"),
        ("REDIS_URL", "redis://:hunter2@cache:port"),
        ("REDIS_URL", ""),
        ("CRITICAL_PATH_SECRET", " "),
        ("CRITICAL_PATH_PRACTICE", "maybe"),
        ("CRITICAL_PATH_STORE_TIMEOUT", "nan"),
        ("CRITICAL_PATH_ALLOWED_ORIGINS", "https://a.example, b.example"),
        ("CRITICAL_PATH_ALLOWED_ORIGINS", "*"),
        ("CRITICAL_PATH_ALLOWED_ORIGINS", "https://a.example; script-src *"),
        ("CRITICAL_PATH_TRUSTED_PROXIES", "*"),
        ("CRITICAL_PATH_LOGO", "/no/such/logo.png"),
        ("CRITICAL_PATH_LOCAL_ACCOUNTS", "off"),
        ("CRITICAL_PATH_LOGO", "~logo.png"),
        ("CRITICAL_PATH_SECRET", "hunter2\udcff"),
        ("SENTRY_DSN", "hunter2"),
        ("CRITICAL_PATH_PUBLIC_URL", "https://example.com/games?path"),
        ("CRITICAL_PATH_PUBLIC_URL", "https://example.com/games/../path"),
        ("CRITICAL_PATH_SIGN_IN_URL", "javascript:alert(1)"),
        ("CRITICAL_PATH_WEBHOOK_URL", "https://example.com/with-no-secret"),
        ("CRITICAL_PATH_WEBHOOK_SECRET", "hunter2"),
        ("CRITICAL_PATH_WEBHOOK_SECRET", "whsec_" + "A" * 31),  # 23 bytes.
        ("CRITICAL_PATH_WEBHOOK_SECRET", f"whsec_{'A' * 32},whsec_{'A' * 87}"),  # The second has 65.
        ("CRITICAL_PATH_OPS_TOKENS", "hunter2"),
        ("CRITICAL_PATH_OPS_TOKENS", "desk:boss:hunter2"),
        ("CRITICAL_PATH_OPS_TOKENS", "desk:support:hunter2, night:admin:hunter2"),
        ("CRITICAL_PATH_HOST_HANDLES", "everything"),
    ],
)
def test_a_wrong_setting_is_named_and_no_password_is_repeated(name, value):
    with pytest.raises(StartupError, match=name) as caught:
        Settings.from_env(STORES | {name: value})
    assert "hunter2" not in str(caught.value)


def test_every_wrong_setting_is_named_at_once():
    with pytest.raises(StartupError, match=r"(?s)PORT.*CRITICAL_PATH_JOBS"):
        Settings.from_env({"PORT": "x", "CRITICAL_PATH_JOBS": "x"})


def test_settings_are_read_as_people_type_them():
    settings = Settings.from_env(
        {
            "PORT": " 8080\r",
            "CRITICAL_PATH_PRACTICE": "On",
            "CRITICAL_PATH_NAME": "",
            "CRITICAL_PATH_ALLOWED_ORIGINS": "HTTPS://App.Example:443/, http://localhost:3000,",
        }
    )
    assert (settings.port, settings.practice, settings.name) == (8080, True, "Critical Path")
    assert settings.allowed_origins == ("https://app.example", "http://localhost:3000")


def test_the_public_url_may_have_a_path_and_an_origin_may_be_an_apps():
    settings = Settings.from_env(
        {
            "CRITICAL_PATH_PUBLIC_URL": "HTTPS://Example.com:443/Games/path/",
            "CRITICAL_PATH_ALLOWED_ORIGINS": "capacitor://localhost",
        }
    )
    assert (settings.public_origin, settings.base_path) == ("https://example.com", "/Games/path")
    assert settings.allowed_origins == ("capacitor://localhost",)


@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("CRITICAL_PATH_LOCAL_ACCOUNT", "Did you mean CRITICAL_PATH_LOCAL_ACCOUNTS?"),
        ("critical_path_practice", "Did you mean CRITICAL_PATH_PRACTICE?"),
        ("CRITCAL_PATH_PRACTICE", "Did you mean CRITICAL_PATH_PRACTICE?"),
        ("CRITICAL_PATH_DATABASE_URL", "Did you mean DATABASE_URL?"),
        ("CRITICAL_PATH_CATALOG", "has no effect without CRITICAL_PATH_PRACTICE"),
        ("CRITICAL_PATH_HOST_KEYS", "has no effect without CRITICAL_PATH_HANDOFF_SECRET"),
    ],
)
def test_a_misspelt_or_idle_setting_gets_a_warning_that_names_the_cure(name, named):
    env = {name: __file__, "PATH": "/bin", "CRITICAL_PATH_SERVICE_HOST": "10.0.0.1", "CRITICAL_PATH_JOBS": "on"}
    (warning,) = Settings.from_env(env).warnings(env)
    assert warning.startswith(name)
    assert named in warning


def test_printing_the_settings_shows_no_secret():
    assert "hunter2" not in repr(Settings.from_env(STORES | {"CRITICAL_PATH_SECRET": "hunter2"}))


def test_the_manuals_table_lists_every_setting_and_no_other():
    table = (Path(__file__).parents[2] / "docs/reference/settings.md").read_text()
    assert sorted(re.findall(r"^\| `([A-Z_]+)` \|", table, re.MULTILINE)) == sorted(Settings.names())
