"""The puzzle lab: the commands that make, solve, measure and draw boards."""

from critical_path.server.lab.arguments import add_commands

__all__ = ["add_commands"]
