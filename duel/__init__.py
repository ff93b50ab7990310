"""Duel: the card game of realms."""
