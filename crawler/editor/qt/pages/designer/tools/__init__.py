"""What the mouse does on the map. Each tool is a small class."""
