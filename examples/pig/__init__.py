"""Pig, the smallest whole game. docs/adding-a-game.md walks through it."""
