"""Middleware, access, rate limits, static files and the server."""
