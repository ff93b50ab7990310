"""Measurements to run by hand. The docs name the command for each figure."""
