"""Artifact certificates: issuing, changing and printing them."""
