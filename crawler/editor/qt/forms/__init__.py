"""Forms made from the schemas. Pages use `form.py`; `kinds.py` gives each shape its widget."""
