"""Playing every game and the desk while the server is killed and sockets misbehave."""
