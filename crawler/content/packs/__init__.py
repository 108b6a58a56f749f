"""A campaign as one zip file: what it may hold, reading it, and unpacking it."""
