"""A party that played on paper: its form, what that comes to, and writing or reversing it."""
