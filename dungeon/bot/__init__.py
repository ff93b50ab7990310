"""The bot, and the trials in which bots play whole games."""
