"""A first-person dungeon crawler and the kit it is made with."""
