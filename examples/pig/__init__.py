"""Pig, the smallest whole game. docs/developer/adding-a-game.md walks through it."""
