"""A party's turn: laying a tile, moving and collecting."""
