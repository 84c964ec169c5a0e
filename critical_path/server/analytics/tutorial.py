"""Whether a player has seen how to play, which only their analytics events record."""

HAS_SEEN_TUTORIAL_SQL = (
    "EXISTS (SELECT FROM analytics_events WHERE player = $1 AND name = 'critical_path_tutorial_viewed')"
)
