"""The Rules page: scripts, rules and definitions by layer, and a place to try a context."""
