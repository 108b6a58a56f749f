"""Sound: effects placed in the world, room tone and music. Reads state and events, and changes neither."""

from crawler.audio.audio import Audio

__all__ = ["Audio"]
