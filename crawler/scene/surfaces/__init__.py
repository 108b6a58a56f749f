"""Floors, walls and ceilings. Each is one quad, whose tile and light are painted together into an atlas."""
