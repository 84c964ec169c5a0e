"""What an operator sees and does: metrics, alerts, figures, the audit, corrections and the purge."""

DEFAULT_DAYS = 30
MOST_DAYS = 45
