"""Tools for authors: importers, the prover, map pictures and new campaigns."""
