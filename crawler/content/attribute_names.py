"""The attributes and modifier properties that the game itself reads. Any others are the author's."""

TRACKERS = ("hp", "shield", "heat", "morale", "actions")
RUNNING = (*TRACKERS, "level", "essence")  # Kept by play, so an actor's `Attributes` cannot give them.
STATS = ("power", "armor", *(f"{name}Max" for name in TRACKERS))
PROPERTIES = ("damage", "damageTaken", "healing", "status", "act", "flee", "price")
UNIT_FACTS = ("name", "team", "flags", "speed", "buffs")  # What rules read under `unit` besides attributes.
