"""Characters, what they bring to the desk, the ledger, and certificates."""
