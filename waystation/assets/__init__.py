"""Static files with no build step: read once, compressed once, and addressed by their version."""
