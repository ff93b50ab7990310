"""The computer player, and the simulated battles that it plays."""
