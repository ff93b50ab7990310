"""The deck, and the cards that heroes hold, haul and take out."""
