"""What every game is built from: steps, offers, dice and views. It knows nothing of Django."""
