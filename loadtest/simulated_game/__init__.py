"""Fills an empty game with simulated days, and checks the figures of /ops against its own count."""
