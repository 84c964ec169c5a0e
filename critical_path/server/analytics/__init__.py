"""Analytics events: checked, kept in Postgres once each, and forwarded to PostHog."""
