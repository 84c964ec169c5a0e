"""A simulated browser's HTTP: its headers, its cookie, its cache of files and its connection."""

import json
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any
from urllib.parse import urlsplit

ANSWER_SECONDS = 20
HOST_PAGE = "https://host.example"  # Only named in a header, as the origin of the page that has the tile.

_HEADERS = {
    "Accept": "*/*",
    "Accept-Encoding": "gzip, deflate, br, zstd",
    "Accept-Language": "en-GB,en;q=0.9",
    "Sec-Fetch-Dest": "empty",
    "Sec-Fetch-Mode": "cors",
    "Sec-Fetch-Site": "same-origin",
    "User-Agent": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Mobile",
}
_PREFLIGHT = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "critical-path-token"}
_etags: dict[str, str] = {}  # By address, for all players: each has been here before.


class Browser:
    def __init__(self, url: str) -> None:
        self.token = ""
        self._url = url
        address = urlsplit(url)
        self.origin, self._base = f"{address.scheme}://{address.netloc}", address.path
        kind = HTTPSConnection if address.scheme == "https" else HTTPConnection
        self._connection = kind(address.netloc, timeout=ANSWER_SECONDS)

    @property
    def cookie(self) -> str:
        return f"critical_path_session={self.token}"

    def ask(self, path: str, body: dict[str, Any] | None = None, method: str = "GET") -> tuple[int, Any]:
        """The status, and the JSON of a route that answered 200. A broken link is an OSError."""
        headers = {**_HEADERS, "Cookie": self.cookie}
        if method == "OPTIONS":
            headers = {**_HEADERS, "Origin": HOST_PAGE, **_PREFLIGHT}
        elif body:
            headers |= {"Content-Type": "application/json", "Origin": self.origin}
        elif etag := _etags.get(self._url + path):
            headers["If-None-Match"] = etag
        try:
            self._connection.request(method, self._base + path, json.dumps(body).encode() if body else None, headers)
            response = self._connection.getresponse()
            content = response.read()
        except (OSError, HTTPException) as error:
            self.hang_up()
            raise ConnectionError from error
        if etag := response.getheader("ETag"):
            _etags[self._url + path] = etag
        is_json = response.status == 200 and response.getheader("Content-Type") == "application/json"
        return response.status, json.loads(content) if is_json else None

    def hang_up(self) -> None:
        """The next request connects again."""
        self._connection.close()
