"""Balance reports: bots play a set, and the report shows how it plays and what it pays."""
