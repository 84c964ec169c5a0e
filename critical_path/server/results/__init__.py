"""Completions, and all that is derived from them: XP, streaks, themes, comparisons and stats."""
