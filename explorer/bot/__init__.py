"""How a bot chooses its move, and the simulated games."""
