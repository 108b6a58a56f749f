"""The editor: `model` holds a campaign and needs no Qt, `children` are its processes, `qt` is its window."""
