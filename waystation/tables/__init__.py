"""Tables, seats and moves: the one write path, and the screens that watch it."""
