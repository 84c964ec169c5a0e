"""Playing without a socket: `/api/attempts` deals a board, and `/api/receipts` takes the win."""

from starlette.requests import Request
from starlette.routing import BaseRoute

from critical_path.engine import Attempt, EventError
from critical_path.protocol.inbound import read_log, read_start
from critical_path.server.accounts.sessions import signed_in
from critical_path.server.core.errors import RefusalError
from critical_path.server.core.http import api, bad_request, read_json
from critical_path.server.play import days, tickets, wins
from critical_path.server.play.opening import issue_ticket, open_attempt, view_of
from critical_path.server.play.tickets import DailyTicket, Ticket
from critical_path.server.results.history import History
from critical_path.server.services import Services


def routes(services: Services) -> list[BaseRoute]:
    return api(services, {"POST /api/attempts": _attempt, "POST /api/receipts": _receipt})


async def _attempt(services: Services, request: Request) -> dict[str, object]:
    player = await signed_in(services, request)
    try:
        start = read_start(await read_json(request))
    except TypeError as error:
        raise bad_request(str(error)) from None
    ticket, recorded = await issue_ticket(services, player.id, start)
    view = view_of(services, *await open_attempt(services, ticket, recorded))
    return {name: value.hex() if isinstance(value, bytes) else value for name, value in view.items()}


async def _receipt(services: Services, request: Request) -> dict[str, object]:
    player = await signed_in(services, request)
    fields = await read_json(request)
    ticket = tickets.verify(fields.get("attempt"), player.id, services.settings)
    await _refuse_if_late(services, ticket)
    try:
        attempt = Attempt.replay(await wins.dealt_board(services, ticket), read_log(fields.get("events")))
    except EventError as error:
        raise RefusalError(422, "bad_event" if error.code == "out_of_order" else error.code, str(error)) from None
    if not attempt.solved:
        raise RefusalError(422, "not_solved", "These events do not solve the board.")
    result, duplicate = await wins.commit(services, ticket, attempt, "receipt")
    return {**result, "duplicate": duplicate}


async def _refuse_if_late(services: Services, ticket: Ticket) -> None:
    """A day that was won in time keeps answering, however late a copy of its receipt comes."""
    if isinstance(ticket, DailyTicket) and services.clock.now() >= days.accepted_until(ticket.day):
        done = (await History.load(services, ticket.player)).by_day.get(ticket.day)
        if done is None or done.digest is None:
            message = f"A receipt is accepted for {days.RECEIPT_WINDOW.days} days after its day ends."
            raise RefusalError(410, "too_late", message)
