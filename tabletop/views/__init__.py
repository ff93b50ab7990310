"""What the screens are shown."""
