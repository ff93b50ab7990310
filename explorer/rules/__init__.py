"""The rules of explorer, in plain Python."""
