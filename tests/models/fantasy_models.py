"""The fantasy kit's models, but for its actors."""

# Each is `stone_` and the name of the stock fixture whose parts it has.
STAND_FOR = [
    "broken_door", "window", "grate", "choke", "cover_grate", "cover_grate_tall", "cover_panel",
    "switch_lever", "switch_valve", "switch_console", "switch_button", "switch_target", "switch_socket",
    "switch_floor_plate", "timer_gauge", "block", "pit", "teleporter", "trap_plate", "trap_laser",
    "stairs_down", "stairs_up", "exit", "chest",
]  # fmt: skip
OTHER_PARTS = {
    "stone_door": "leaf_left leaf_right when_locked when_barred",
    "stone_iron_door": "leaf_left leaf_right when_locked when_barred",
    "stone_portcullis": "gate when_locked", "stone_remains": "",
    "stone_sluice_red": "gate", "stone_sluice_gold": "gate", "stone_sluice_blue": "gate",
    "lamp_chandelier": "", "lamp_candles": "", "lamp_crystal": "",
    "quarrel": "", "ember_bolt": "", "brine": "", "prop_column": "",
}  # fmt: skip
ON_WALLS = [f"fitting_{name}" for name in ("banner", "niche", "chains", "skulls", "scrolls", "fungus")]
ON_FLOORS = ["scatter_bones", "scatter_leaves", "scatter_pebbles"]
ON_CEILINGS = ["hanging_stalactites", "hanging_weed", "hanging_cobweb"]
PICKUPS = [f"item_{name}" for name in ("potion", "coins", "gem", "scroll", "stone", "ring", "sword", "mail")]
PICKUPS += ["item_relic", "item_old_key", "stone_note"]
PICKUPS += [f"item_{name}" for name in ("handbell", "egg", "book", "lantern", "bread", "lute", "crown")]
PICKUPS += [f"item_{name}" for name in ("mace", "staff", "crossbow", "shield", "robe", "hood")]
HELD = [f"held_{name}" for name in ("sword", "mace", "dagger", "staff", "crossbow")]
PROPS = [
    f"prop_{name}"
    for name in (
        "altar", "pew", "sarcophagus", "statue", "bookcase", "lectern", "table", "cask", "sacks", "pot",
        "pot_wreck", "brazier", "candelabra", "font", "well", "bell", "rubble", "stalagmite", "bones", "cot",
        "powder_keg", "powder_keg_wreck", "shrine", "yew", "flower_bed",
    )
]  # fmt: skip
