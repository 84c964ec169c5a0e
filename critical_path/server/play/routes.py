"""Playing without a socket: `/api/attempts` deals a board, and `/api/receipts` takes the win."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from starlette.responses import Response
from starlette.routing import BaseRoute

from critical_path.engine import EventError
from critical_path.protocol.inbound import Start, read_log
from critical_path.protocol.outbound import BoardView, Result
from critical_path.server.accounts.sessions import Player, Sessions
from critical_path.server.config.settings import Settings
from critical_path.server.days import RECEIPT_WINDOW, Days
from critical_path.server.errors import RefusalError
from critical_path.server.holdout.arms import require_offered
from critical_path.server.http.api import api, json_response
from critical_path.server.http.fair_share import REPLAYED_EVENT, Limits
from critical_path.server.play import tickets
from critical_path.server.play.boards import DailyBoards
from critical_path.server.play.opening import Opener
from critical_path.server.play.starts import day_end, days_started
from critical_path.server.play.tickets import DailyTicket, Ticket
from critical_path.server.play.wins import Wins
from critical_path.server.results.completions import Completions
from critical_path.server.stores.postgres import Postgres


class AttemptRequest(Struct):
    day: str | None = None
    puzzle: str | None = None
    auto: bool | None = None

    def __post_init__(self) -> None:
        if (self.day is None) == (self.puzzle is None):
            raise ValueError("Name either a day or a puzzle.")


class Receipt(Struct):
    """Each field has refusals of its own, so neither is judged here."""

    attempt: Annotated[Any, Meta(description="The Board's `attempt`.")] = None
    events: Annotated[Any, Meta(description="The whole log, each event as the socket takes it.")] = None


class ReceiptResult(Result):
    duplicate: bool


def routes(
    postgres: Postgres,
    days: Days,
    settings: Settings,
    sessions: Sessions,
    boards: DailyBoards,
    completions: Completions,
    opener: Opener,
    wins: Wins,
    limits: Limits,
) -> list[BaseRoute]:
    async def open_attempt(player: Player, body: AttemptRequest) -> Annotated[Response, BoardView]:
        """Deals or resumes a board without a socket. Name either a `day` or a practice `puzzle`.

        Bytes are in hex. 409 `already_played` or `day_over`; 403 `not_offered`; 404 `no_such_puzzle`.
        """
        admission = await opener.admit(player.id, Start(body.day, body.puzzle, auto=False))
        opened = await opener.open(admission)
        limits.work.charge(player.id, opened.attempt.seq * REPLAYED_EVENT)
        view = opener.view(*opened)
        return json_response({name: value.hex() if isinstance(value, bytes) else value for name, value in view.items()})

    async def take_receipt(player: Player, body: Receipt) -> ReceiptResult:
        """Replays a whole log and, if it solves the board, records the win. It is safe to repeat.

        Hints that the player followed on any device are counted, even if the log leaves them out.

        The answer is the result that stands, and `duplicate` says whether another log came first. 422 `not_solved`,
        `bad_event` or `too_many_events`; 403 `bad_attempt` or `not_offered`; 410 `too_late`.
        """
        limits.work.check("requests", player.id)  # Receipts that came just before may have used up the allowance.
        if isinstance(body.events, list):
            limits.work.charge(player.id, len(body.events) * REPLAYED_EVENT)
        require_offered(await opener.holdout.member(player.id))
        ticket = tickets.verify(body.attempt, player.id, settings)
        await _refuse_if_late(postgres, days, completions, ticket)
        try:
            attempt = await boards.replay(ticket, read_log(body.events))
        except EventError as error:
            raise RefusalError(422, "bad_event" if error.code == "out_of_order" else error.code, str(error)) from None
        if not attempt.solved:
            raise RefusalError(422, "not_solved", "These events do not solve the board.")
        result, duplicate = await wins.commit_receipt(ticket, attempt, limits)
        return {**result, "duplicate": duplicate}

    return api(sessions.access, {"POST /api/attempts": open_attempt, "POST /api/receipts": take_receipt})


async def _refuse_if_late(postgres: Postgres, days: Days, completions: Completions, ticket: Ticket) -> None:
    """A day that was won in time keeps answering, however late a copy of its receipt comes."""
    if not isinstance(ticket, DailyTicket) or days.clock.now() < days.opens_at(ticket.day) + RECEIPT_WINDOW:
        return  # It is in time in every zone, so the player's need not be read.
    player, day = ticket.player, ticket.day
    history = await completions.history(player, since=day)
    ended_at = day_end(history.calendar, await days_started(postgres, player, since=day), day)
    done = history.by_day.get(day)
    if history.calendar.now >= ended_at + RECEIPT_WINDOW and (done is None or done.digest is None):
        raise RefusalError(410, "too_late", f"A receipt is accepted for {RECEIPT_WINDOW.days} days after its day ends.")
