"""The move phase of a battle on the screen."""
