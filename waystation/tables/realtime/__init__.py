"""Sockets, and the rooms that keep their screens up to date."""
