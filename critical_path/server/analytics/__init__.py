"""Analytics events."""
