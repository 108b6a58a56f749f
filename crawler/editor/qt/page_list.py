"""The pages, in the order of their tabs."""

from crawler.editor.qt.page import Page
from crawler.editor.qt.pages.abilities.page import AbilitiesPage
from crawler.editor.qt.pages.actors.page import ActorsPage
from crawler.editor.qt.pages.campaign.page import CampaignPage
from crawler.editor.qt.pages.conversations.page import ConversationsPage
from crawler.editor.qt.pages.designer.page import DesignerPage
from crawler.editor.qt.pages.files import FilesPage
from crawler.editor.qt.pages.rules.page import RulesPage
from crawler.editor.qt.pages.simulate.page import SimulatePage
from crawler.editor.qt.pages.themes.page import ThemesPage

PAGES: list[type[Page]] = [
    DesignerPage,
    AbilitiesPage,
    ActorsPage,
    RulesPage,
    ConversationsPage,
    ThemesPage,
    CampaignPage,
    SimulatePage,
    FilesPage,
]
