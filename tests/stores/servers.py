"""Postgres and PgBouncer on loopback, set up as a provider's are: over TCP, with passwords and TLS."""

import contextlib
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import asyncpg
import psutil

from critical_path.server.runtime.embedded.binaries import find_postgres
from tests.support.process import Process, free_port, wait_for

PASSWORD = "s3same+open"
_HBA = "host all,replication admin 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n"


def _account():
    """Neither program runs as root."""
    nobody = pwd.getpwnam("nobody")
    return {"cwd": "/"} | ({"user": nobody.pw_uid, "group": nobody.pw_gid} if os.geteuid() == 0 else {})


def _run(*command):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **_account())


@contextlib.contextmanager
def _home():
    with tempfile.TemporaryDirectory(prefix="critical-path-test-", dir="/tmp") as home:
        os.chown(home, _account().get("user", -1), -1)
        yield Path(home)


async def execute(url, *statements):
    connection = await asyncpg.connect(url)
    try:
        for statement in statements:
            await connection.execute(statement)
    finally:
        await connection.close()


async def ask(url, sql):
    connection = await asyncpg.connect(url, statement_cache_size=0)
    try:
        return await connection.fetchval(sql)
    finally:
        await connection.close()


class TcpPostgres:
    def __init__(self, home, port, process):
        self.home = home
        self.port = port
        self.certificate = home / "server.crt"
        self.postmaster = psutil.Process(process.pid)

    def admin_url(self, database="postgres"):
        return f"postgresql://admin@127.0.0.1:{self.port}/{database}"

    def owner_url(self, database):
        return f"postgresql://owner:{PASSWORD}@127.0.0.1:{self.port}/{database}"


@contextlib.contextmanager
def tcp_postgres(*settings, following=None):
    """A new server whose superuser is `admin`, or a standby that is `following` one."""
    programs, port = find_postgres(), free_port()
    with _home() as home:
        data = home / "data"
        if following:
            _run(programs / "pg_basebackup", "-d", following.admin_url(), "-D", data, "-RN", "--checkpoint=fast")
        else:
            _run(programs / "initdb", "-D", data, "-U", "admin", "-E", "UTF8", "--locale=C", "--no-sync", "-Atrust")
            (data / "pg_hba.conf").write_text(_HBA)
        key, certificate = home / "server.key", home / "server.crt"
        _run(
            *("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes"),
            *("-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost", "-keyout", key, "-out", certificate),
        )
        fixed = (f"port={port}", "listen_addresses=127.0.0.1", "unix_socket_directories=", "fsync=off")
        tls = ("ssl=on", f"ssl_key_file={key}", f"ssl_cert_file={certificate}")
        flags = (f"--{each}" for each in (*fixed, *tls, *settings))
        with Process(programs / "postgres", "-D", data, *flags, env={"LC_ALL": "C"}, **_account()) as process:
            process.wait_for_output("ready to accept")
            try:
                yield TcpPostgres(home, port, process)
            finally:
                process.send(signal.SIGQUIT)  # Unlike SIGKILL, it leaves no shared memory behind.
                process.wait()


@contextlib.contextmanager
def pgbouncer(postgres, mode="transaction"):
    """Yields a function that turns a URL of `postgres` into one that goes through the pooler."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "These tests need PgBouncer. On Debian: apt install pgbouncer"
    port = free_port()
    with _home() as home:
        (home / "users").write_text(f'"owner" "{PASSWORD}"\n')
        (home / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\npool_mode = {mode}\n"
            f"auth_type = scram-sha-256\nauth_file = {home / 'users'}\ndefault_pool_size = 50\n"
        )
        with Process(program, home / "pgbouncer.ini", **_account()):
            wait_for(lambda: _listens(port), "PgBouncer")
            yield lambda url: url.replace(f":{postgres.port}/", f":{port}/")


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
