"""Changing a table: authorising a command, applying it, writing it, and going back."""
