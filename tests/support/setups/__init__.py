"""Functions that set a real server's data up. A test runs one with `Server.call`."""
