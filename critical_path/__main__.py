"""Lets `python -m critical_path` stand in for the `critical-path` command."""

from critical_path.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
