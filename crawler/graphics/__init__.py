"""What the renderer is asked for: shaders, states, formats and buffers. It needs nothing of the game."""
