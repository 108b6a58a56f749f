"""Remakes the models: `python -m art.models [NAME...]`. Needs a Python with Blender's `bpy`."""

import argparse
import importlib
import inspect
import logging
import pkgutil
from collections.abc import Callable
from pathlib import Path

import bpy  # noqa: F401  Importing it is what makes `mathutils` importable.

from art.models import recipes
from art.models.kit.export import export
from art.models.kit.model import Model

MODELS = Path(__file__).resolve().parents[2] / "models"


def catalogue() -> dict[str, Callable[[Model], None]]:
    """Every public function in `recipes` makes the model of its name."""
    modules = [
        importlib.import_module(f"{recipes.__name__}.{each.name}")
        for each in pkgutil.iter_modules(recipes.__path__)
    ]
    return {
        name: function
        for module in modules
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__ == module.__name__ and not name.startswith("_")
    }


def main() -> None:
    known = catalogue()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="models to rebuild; all if none is named")
    names = parser.parse_args().names or sorted(known)
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no model is called {', '.join(unknown)}; there are: {', '.join(sorted(known))}")
    logging.disable(logging.INFO)  # The exporter narrates every step.
    for name in names:
        model = Model(name)
        known[name](model)
        triangles = export(model, MODELS / f"{name}.glb")
        print(f"{name}: {triangles} triangles")


if __name__ == "__main__":
    main()
