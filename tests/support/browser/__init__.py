"""Driving pages in a real browser, and checking how they look."""
