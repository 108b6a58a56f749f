"""The page of abilities and items."""
