"""What spans every feature for one player: `/api/me`, the export and erasure."""
