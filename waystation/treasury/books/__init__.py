"""Takings, the ledger, and the checks and reports on them."""
