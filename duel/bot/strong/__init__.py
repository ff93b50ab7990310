"""The strong bot, which searches its own turn and the reply on a light model of the duel."""
