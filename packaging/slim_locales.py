"""Takes from Babel's data the tables that the game never reads, which are most of its 10 MB in an installer.

It is run by itself on a build's `lib` folder, since reading the data imports the Babel that lies there.
"""

import pickle
import sys
from pathlib import Path

# The game asks only for a language's own name, its plurals and its decimal mark.
UNREAD = {
    *("time_zones", "meta_zones", "date_fields", "datetime_skeletons", "interval_formats"),
    *("unit_patterns", "unit_display_names", "compound_unit_patterns"),
    *("currency_names", "currency_names_plural", "currency_symbols"),
    *("compact_currency_formats", "compact_decimal_formats"),
}


def slim(folder: Path) -> None:
    for file in folder.glob("*.dat"):
        tables = pickle.loads(file.read_bytes())
        tables |= {name: {} for name in UNREAD & tables.keys()}
        file.write_bytes(pickle.dumps(tables, protocol=4))


if __name__ == "__main__":
    sys.path.insert(0, sys.argv[1])
    slim(Path(sys.argv[1], "babel/locale-data"))
