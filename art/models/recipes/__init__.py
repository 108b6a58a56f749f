"""One function a model; the function's name is the file's name."""
