"""Exits with 1 unless the programs of both stores are at hand. The Makefile then installs the `embedded` extra."""

import os
import sys

from critical_path.server.config.setting_values import at_home
from critical_path.server.runtime.embedded.binaries import MissingProgramError, find_postgres, find_redis
from critical_path.server.runtime.embedded.folder import DataFolder
from critical_path.server.runtime.embedded.postgres import postgres_programs

try:
    if data_dir := os.environ.get("CRITICAL_PATH_DATA_DIR"):
        postgres_programs(DataFolder(at_home(data_dir)))  # An existing folder needs the version that made it.
    else:
        find_postgres()
    find_redis()
except MissingProgramError:
    sys.exit(1)
