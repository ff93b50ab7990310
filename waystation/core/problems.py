"""The one exception that services raise for a user to read."""


class Problem(Exception):
    """Its message is in the user's language and names the cause. Nothing has been changed."""
