"""Paints the layers that `play` lays out."""

from crawler.ui.interface import Interface

__all__ = ["Interface"]
