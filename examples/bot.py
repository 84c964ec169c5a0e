"""Solves today's board over the socket. It needs only docs/reference/protocol.md, and `pip install msgpack websockets`.

python examples/bot.py http://127.0.0.1:8000 NAME PASSWORD
"""

import argparse
import json
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import msgpack
from websockets.sync.client import ClientConnection, connect

RIGHT, UP, LEFT, DOWN = 1, 2, 4, 8


def turned(mask: int, quarters: int) -> int:
    return (mask >> quarters | mask << 4 - quarters) & 15


def solve(tiles: bytes, size: int, placed: list[int]) -> list[int] | None:
    """Goes row by row, and tries each turn of a tile that fits the walls and the tiles above and to its left."""
    tile = len(placed)
    if tile == len(tiles):
        return placed if is_connected(placed, size) else None
    row, column = divmod(tile, size)
    offered = (LEFT if column and placed[-1] & RIGHT else 0) | (UP if row and placed[-size] & DOWN else 0)
    walls = (RIGHT if column == size - 1 else 0) | (DOWN if row == size - 1 else 0)
    for mask in {turned(tiles[tile], quarters) for quarters in range(4)}:
        if mask & (LEFT | UP) == offered and not mask & walls and (solution := solve(tiles, size, [*placed, mask])):
            return solution
    return None


def is_connected(masks: list[int], size: int) -> bool:
    """For a board with no open end, which can still be split in two."""
    steps = {RIGHT: 1, UP: -size, LEFT: -1, DOWN: size}
    reached = [0]
    for tile in reached:
        reached += [tile + step for end, step in steps.items() if masks[tile] & end and tile + step not in reached]
    return len(reached) == len(masks)


def sign_in(url: str, name: str, password: str) -> str:
    """Signs in or, failing that, registers."""
    body = json.dumps({"name": name, "password": password}).encode()
    for route in ("login", "register"):
        try:
            with urlopen(Request(f"{url}/api/auth/{route}", body, {"content-type": "application/json"})) as answer:
                return str(json.load(answer)["token"])
        except HTTPError as error:
            refusal = json.load(error)["error"]["message"]
    sys.exit(refusal)


def receive(socket: ClientConnection, wanted: str) -> Any:
    """Passes over `net`, and any message that a later server adds."""
    while True:
        name, *items = msgpack.unpackb(socket.recv(timeout=30, decode=False))
        if name == "error":
            sys.exit(items[0]["message"])
        if name == wanted:
            return items[0]


def play(socket: ClientConnection, token: str) -> Any:
    """Gives today's Result."""

    def send(*message: object) -> None:
        socket.send(msgpack.packb(message))

    send("hello", {"protocol": 1, "token": token, "device": "bot"})
    welcome = receive(socket, "welcome")
    if welcome["state"] == "done":
        return welcome["result"]
    send("start", {"day": welcome["day"]})
    board = receive(socket, "board")  # It may be a game that was begun elsewhere, with turns and pins.
    began, seq = time.monotonic(), board["seq"]
    solution = solve(board["tiles"], board["size"], [])
    assert solution, "Every daily board has one."
    ms = board["clock_ms"] + round(1000 * (time.monotonic() - began))
    for tile, (mask, right) in enumerate(zip(board["tiles"], solution, strict=True)):
        if mask == right:
            continue
        if board["pins"][tile // 8] >> tile % 8 & 1:
            seq += 1
            send("pin", seq, ms, tile, False)
        seq += 1
        send("turn", seq, ms, tile, next(quarters for quarters in (1, 2, 3) if turned(mask, quarters) == right))
    return receive(socket, "solved")


def main() -> None:
    parser = argparse.ArgumentParser(description="Solves today's board.")
    for name in ("url", "name", "password"):
        parser.add_argument(name)
    args = parser.parse_args()
    url = args.url.rstrip("/")
    token = sign_in(url, args.name, args.password)
    with connect(f"ws{url.removeprefix('http')}/ws/play") as socket:
        print(json.dumps(play(socket, token)))


if __name__ == "__main__":
    main()
