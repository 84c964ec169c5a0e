"""The spans that the commands and the routes share."""

DEFAULT_DAYS = 30
MOST_DAYS = 45  # Older events are purged, so a longer funnel would be wrong.
