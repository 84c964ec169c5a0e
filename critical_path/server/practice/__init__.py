"""The practice catalog, and what players do in it."""
