"""The players' words in each language, and which language a player gets."""
