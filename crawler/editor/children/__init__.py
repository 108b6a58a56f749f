"""The editor's child processes. Each runs as `python -m crawler.editor.children.NAME`, and imports no Qt."""
