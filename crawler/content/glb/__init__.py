"""Reads a `.glb` into arrays, with no Panda3D. `crawler check` and the scene use this same reader.

All that comes out is in metres with Z up, as in Blender, and matrices multiply rows.
"""
