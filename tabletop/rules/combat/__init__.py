"""Shots, spells, fights, wounds and Courage."""
