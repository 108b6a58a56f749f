"""Plays the game without a person: walkthroughs, bots, recordings and benchmarks."""
