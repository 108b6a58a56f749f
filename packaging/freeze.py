"""Runs Panda3D's `build_apps` on the options in a JSON file. It needs the build's own environment."""

import json
import sys
from pathlib import Path

from setuptools import setup

if __name__ == "__main__":
    options = json.loads(Path(sys.argv[1]).read_bytes())
    setup(name="crawler", packages=[], options={"build_apps": options}, script_args=["build_apps"])
