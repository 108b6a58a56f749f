"""Whether the drawing is done by a graphics card or by the processor."""

_SOFTWARE = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render", "gdi generic")


def is_software(renderer: str) -> bool:
    return any(name in renderer.lower() for name in _SOFTWARE)
