"""`docker run --env-file` keeps a line's quotes and comment. Boot names the setting, and never shows the value."""

import pytest

from critical_path.server.config.settings import Settings
from critical_path.server.errors import StartupError


@pytest.mark.parametrize("value", ['"k3y"', "'k3y'", "k3y # ours", "k3y\t# ours", '"k3y" # ours', 'a,"k3y"', " # k3y"])
def test_quotes_or_a_comment_in_any_setting_are_named_at_boot(value):
    for name in set(Settings.names()) - {"CRITICAL_PATH_OLD_SECRETS"}:
        with pytest.raises(StartupError, match=f"^{name} .*an env file") as refused:
            Settings.from_env({name: value})
        assert "k3y" not in str(refused.value)


def test_a_secret_that_was_in_use_with_its_quotes_can_be_kept_as_an_old_one():
    with pytest.raises(StartupError, match="put that whole value in CRITICAL_PATH_OLD_SECRETS"):
        Settings.from_env({"CRITICAL_PATH_SECRET": '"k3y"'})
    env = {"CRITICAL_PATH_SECRET": "k3y", "CRITICAL_PATH_OLD_SECRETS": '"k3y"'}
    settings = Settings.from_env(env)
    assert settings.old_secrets == ('"k3y"',)
    assert [line.split()[0] for line in settings.warnings(env)] == ["CRITICAL_PATH_OLD_SECRETS"]


def test_a_quote_or_a_hash_that_belongs_to_the_value_stays():
    env = {"CRITICAL_PATH_NAME": 'Ada\'s "Pipes" #1', "CRITICAL_PATH_HANDOFF_SECRET": "#a'b#c'"}
    settings = Settings.from_env(env)
    assert [settings.name, settings.handoff_secret] == list(env.values())
    with pytest.raises(StartupError, match="comment"):
        Settings.from_env({"CRITICAL_PATH_HANDOFF_SECRET": "k3y #ours"})
