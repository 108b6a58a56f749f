"""The campaigns that a player has: listing them, and adding a pack."""
