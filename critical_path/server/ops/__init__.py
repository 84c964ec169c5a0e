"""What an operator sees and does: metrics, alerts, figures, the audit, corrections and the purge."""
