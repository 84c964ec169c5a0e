"""Players, and how they sign in."""
