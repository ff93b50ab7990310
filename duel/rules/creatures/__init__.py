"""How strong a creature is, and how it is hurt and dies."""
