"""The commands that run the server and look after its stores."""

from critical_path.server.launch.commands import add_commands
from critical_path.server.launch.stores import add_data_dir, settings_from, stores_for

__all__ = ["add_commands", "add_data_dir", "settings_from", "stores_for"]
