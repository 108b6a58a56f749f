"""Battle Mode: turn based, and in place. `simulation.step` is the step of the whole game."""
