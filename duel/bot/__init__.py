"""The bot, and the simulated duels that it plays."""
