"""One file that holds everything, and putting it back."""
