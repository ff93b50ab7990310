"""Tiles, their terrain and the routes across them."""
