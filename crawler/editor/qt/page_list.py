"""The pages, in the order of their tabs."""

from crawler.editor.qt.page import Page
from crawler.editor.qt.pages.designer.page import DesignerPage
from crawler.editor.qt.pages.files import FilesPage

PAGES: list[type[Page]] = [
    DesignerPage,
    # Abilities, actors.
    # Rules, conversations.
    # Themes, campaign.
    # Simulate.
    FilesPage,
]
