"""A simulated browser's HTTP: its headers, its cookie, its cache of files and its connection."""

import json
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any
from urllib.parse import urlsplit

ANSWER_SECONDS = 20

_HEADERS = {
    "Accept": "*/*",
    "Accept-Encoding": "gzip, deflate, br, zstd",
    "Accept-Language": "en-GB,en;q=0.9",
    "Sec-Fetch-Dest": "empty",
    "Sec-Fetch-Mode": "cors",
    "Sec-Fetch-Site": "same-origin",
    "User-Agent": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Mobile",
}
_etags: dict[str, str] = {}  # By address, for all players: each has been here before.


class Browser:
    def __init__(self, url: str, token: str = "") -> None:
        self.token = token
        self._url = url
        address = urlsplit(url)
        self.origin, self._base = f"{address.scheme}://{address.netloc}", address.path
        kind = HTTPSConnection if address.scheme == "https" else HTTPConnection
        self._connection = kind(address.netloc, timeout=ANSWER_SECONDS)

    @property
    def cookie(self) -> str:
        return f"critical_path_session={self.token}"

    def ask(self, path: str, body: dict[str, Any] | None = None) -> tuple[int, Any]:
        """The status, and the JSON of a route that answered 200. A broken link is an OSError."""
        headers = {**_HEADERS, "Cookie": self.cookie}
        if body:
            headers |= {"Content-Type": "application/json", "Origin": self.origin}
        elif etag := _etags.get(self._url + path):
            headers["If-None-Match"] = etag
        try:
            method, sent = ("POST", json.dumps(body).encode()) if body else ("GET", None)
            self._connection.request(method, self._base + path, sent, headers)
            response = self._connection.getresponse()
            content = response.read()
        except (OSError, HTTPException) as error:
            self.hang_up()
            raise ConnectionError from error
        if etag := response.getheader("ETag"):
            _etags[self._url + path] = etag
        return response.status, json.loads(content) if response.status == 200 and path.startswith("/api/") else None

    def hang_up(self) -> None:
        """The next request connects again."""
        self._connection.close()
