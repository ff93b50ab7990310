"""Saving all the data to one file, and restoring it."""
