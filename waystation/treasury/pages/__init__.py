"""The treasury's pages: the desk's inside the admin, and the public lookup."""
