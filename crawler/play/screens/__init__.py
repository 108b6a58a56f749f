"""The panels, one to a module."""
