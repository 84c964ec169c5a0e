"""What all of a node's actors share."""

from dataclasses import dataclass

from critical_path.server.clock import Clock
from critical_path.server.http.fair_share import Limits
from critical_path.server.play.connections import Connections
from critical_path.server.play.day_status import DayStatus
from critical_path.server.play.group_commit import GroupCommit
from critical_path.server.play.opening import Opener
from critical_path.server.play.wins import Wins


@dataclass(frozen=True, slots=True)
class Game:
    clock: Clock
    connections: Connections
    commits: GroupCommit
    day_status: DayStatus
    opener: Opener
    wins: Wins
    limits: Limits
