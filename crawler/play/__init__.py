"""A game in progress, with no window: input routing, modes and the state of every panel."""
