"""Drawing cards on a tile, their effects, and fights."""
