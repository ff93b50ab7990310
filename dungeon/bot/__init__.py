"""The gentle and the strong bot, and the trials in which bots play whole games."""
