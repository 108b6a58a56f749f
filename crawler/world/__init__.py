"""The simulation: a fixed 60 Hz step from a command to events. It needs no window."""
