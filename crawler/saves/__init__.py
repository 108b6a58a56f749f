"""Versioned snapshots of a game, and the slots that hold them."""
