"""Tabletop: the miniatures skirmish, with its six optional rules."""
