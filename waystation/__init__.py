"""Tabletop stations for a live-action game."""

__version__ = "0.1.0"
