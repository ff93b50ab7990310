"""The strong bot. It tries its charges against the rival's replies, and scores them by the odds."""
