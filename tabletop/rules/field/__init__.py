"""Measuring on the field: free space, sight and paths."""
