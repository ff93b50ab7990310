"""The strong bot: it searches its whole turn, and the creatures' reply, on a light model."""
