"""The server as browsers and bots see it."""
