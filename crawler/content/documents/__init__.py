"""A campaign's files, held so that an edit changes only what it is about. The rest keeps every byte."""

from crawler.content.documents.ability_table import AbilityTable
from crawler.content.documents.document import Document
from crawler.content.documents.json_document import JsonDocument
from crawler.content.documents.table_document import TableDocument
from crawler.content.documents.walkthrough_document import WalkthroughDocument

__all__ = ["AbilityTable", "Document", "JsonDocument", "TableDocument", "WalkthroughDocument"]
