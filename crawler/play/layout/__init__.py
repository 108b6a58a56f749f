"""Where everything on screen goes, with no window. `ui` paints the marks made here."""
