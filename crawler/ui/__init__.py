"""Draws what `play` lays out."""
