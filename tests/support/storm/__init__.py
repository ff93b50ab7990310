"""Bots play every game and work the desk, while servers are killed and connections misbehave."""
