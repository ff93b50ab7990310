"""The rules of duel, in plain Python."""
