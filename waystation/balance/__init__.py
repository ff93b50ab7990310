"""Bots play a set, and a report says what it will do on the day."""
