"""The designer page: a floor's map, the tools that change it, and the docks beside it."""
