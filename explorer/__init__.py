"""Explorer: the land of Carcadel."""
