import sys
from pathlib import Path

# The scripts import each other by name. Their folder is no package, or it would hide pip's `packaging`.
sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))
