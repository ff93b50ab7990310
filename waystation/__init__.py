"""Tabletop stations for a live-action game."""

__version__ = "0.2.0"
