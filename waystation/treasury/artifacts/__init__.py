"""Artifact certificates: their cards, their life and their paper."""
