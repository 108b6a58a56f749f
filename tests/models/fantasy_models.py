"""The fantasy kit's models, but for its actors."""

# Each is `stone_` and the name of the stock fixture whose parts it has.
STAND_FOR = [
    "broken_door", "window", "grate", "choke", "cover_grate", "cover_grate_tall", "cover_panel",
    "switch_lever", "switch_valve", "switch_console", "switch_button", "switch_target", "switch_socket",
    "switch_floor_plate", "timer_gauge", "block", "pit", "teleporter", "trap_plate", "trap_laser",
    "stairs_down", "stairs_up", "exit", "chest",
]  # fmt: skip
OTHER_PARTS = {
    "stone_door": "leaf_left leaf_right", "stone_iron_door": "leaf_left leaf_right",
    "stone_portcullis": "gate", "stone_remains": "",
    "lamp_chandelier": "", "lamp_candles": "", "lamp_crystal": "",
}  # fmt: skip
ON_WALLS = [f"fitting_{name}" for name in ("banner", "niche", "chains", "skulls", "scrolls", "fungus")]
ON_FLOORS = ["scatter_bones", "scatter_leaves", "scatter_pebbles"]
ON_CEILINGS = ["hanging_stalactites", "hanging_weed", "hanging_cobweb"]
PICKUPS = ["stone_note"]
