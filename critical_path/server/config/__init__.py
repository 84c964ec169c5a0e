"""The settings, and the readers of their values and files."""
