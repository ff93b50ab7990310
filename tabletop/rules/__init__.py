"""The rules of tabletop, in plain Python."""
