"""A party that played on paper leaves by the same rules as one at a table."""
