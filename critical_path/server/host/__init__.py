"""What a host's own server uses: the API by `sub`, the feed of events, the webhook and the import."""
