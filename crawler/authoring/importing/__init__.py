"""`crawler import`: maps drawn or generated elsewhere become sheets."""

from crawler.authoring.importing.importer import import_map
from crawler.authoring.importing.report import Report
from crawler.authoring.importing.watching import drawings_of, reimport_stale

__all__ = ["Report", "drawings_of", "import_map", "reimport_stale"]
