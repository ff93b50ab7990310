"""A set's lists, and the list of characters, as spreadsheets."""
