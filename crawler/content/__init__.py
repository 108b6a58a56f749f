"""What authors write: sheets, campaigns, actors, abilities and walkthroughs, and the checks on them."""
