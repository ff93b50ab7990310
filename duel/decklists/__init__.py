"""Reading and writing decks as text."""
