"""The Campaigns menu: a list, and beside it the picture and description of the one in focus."""

from collections.abc import Iterator
from functools import partial

from crawler.content.collection.offers import Offer, campaigns_folder, offers
from crawler.content.loading import load_campaign
from crawler.content.stock_font import is_unseen, stock_font
from crawler.folders import why_unreadable
from crawler.phrases import authored, say, verbatim
from crawler.play.layout import theme
from crawler.play.layout.marks import Box, Mark, Picture, Rect, Text
from crawler.play.layout.typeface import chain_for
from crawler.play.layout.widgets import Grid, Widget, buttons
from crawler.play.panel import Panel
from crawler.play.session import Session
from crawler.play.ui import Ui
from crawler.rules import Fault

_ROW, _FOOT, _WIDE = 68, 42, 16 / 9


class CampaignsPanel(Panel):
    name = "Menu"
    size = (980.0, 640.0)

    def __init__(self, ui: Ui, session: Session, language: str) -> None:
        super().__init__(ui.viewport)
        self.ui, self.session, self._language = ui, session, language
        self._why_unlisted = why_unreadable(campaigns_folder())
        self.offers: dict[str, Offer] = {}
        for offer in offers():
            key = f"campaign:{offer.path.name}"
            self.offers[f"{key}:own" if key in self.offers else key] = offer
        playing = (session.campaign.pack or session.campaign.path).resolve()
        self._playing = next((key for key, each in self.offers.items() if each.path.resolve() == playing), "")
        self.focus = self._playing

    def _parts(self) -> tuple[Rect, Rect, Rect]:
        """The list, the campaign in focus, and the foot."""
        foot, room = theme.inside(self.rect).cut_bottom(_FOOT, 10)
        return *room.cut_left(room.w * 0.54, 20), foot

    def arrange(self) -> Iterator[Grid]:
        listing, _, foot = self._parts()
        rows = [
            Widget(
                key,
                offer.name,
                partial(self._switch, offer),
                detail=_byline(offer),
                selected=key == self._playing,
                paint=partial(_row, offer, self._language),
            )
            for key, offer in self.offers.items()
        ]
        yield Grid("options", listing, rows, _ROW)
        yield buttons(foot.centred(foot.w, 38), Widget("close", say("Back"), self.close))

    def draw_background(self) -> Iterator[Mark]:
        _, about, foot = self._parts()
        yield from theme.window(self.rect, say("Campaigns"))
        if offer := self.offers.get(self.focus) or self.offers.get(self._playing):
            yield from _about(offer, self._language, about)
        folder = campaigns_folder()
        note = say("To add one, put its .crawl file, zip or folder in {folder}", folder=folder)
        if self._why_unlisted:
            note = say("{folder} cannot be read: {cause}.", folder=folder, cause=self._why_unlisted)
        yield from theme.paragraph(foot.cut_right(180)[1], note, 15, theme.FAINT)

    def _switch(self, offer: Offer) -> None:
        try:
            self.session.show_title(load_campaign(offer.path))
        except Fault as fault:
            self.ui.show(say("Not loaded"), str(fault))


def _shown(offer: Offer, text: str, language: str) -> str:
    """The menu loads no campaign's font, so a text that needs one is passed over."""
    texts = (verbatim(offer.translated(text, language)), authored(text))
    return next((each for each in texts if each and _is_legible(each)), "")


def _name(offer: Offer, language: str) -> str:
    return _shown(offer, offer.name, language) or verbatim(offer.path.stem)


def _is_legible(text: str) -> bool:
    """A letter or two that no font has can be borne."""
    if text.isascii():
        return True
    from crawler.content.fonts import read_font  # noqa: PLC0415 (fontTools is slow to import)

    fonts = [read_font(stock_font(True)).letters, *(face.letters for face in chain_for(19, True).faces)]
    codes = [ord(letter) for letter in text if not is_unseen(letter)]
    return 4 * sum(not any(code in font for font in fonts) for code in codes) <= len(codes)


def _byline(offer: Offer) -> str:
    if offer.file is None:
        return say("Damaged")
    if offer.is_shipped:
        return say("Comes with the game")
    author, version = verbatim(offer.file.author), verbatim(offer.file.release)
    if author and version:
        return say("By {author}, version {version}", author=author, version=version)
    if author:
        return say("By {author}", author=author)
    return say("Version {version}", version=version) if version else verbatim(offer.path.name)


def _row(offer: Offer, language: str, rect: Rect) -> Iterator[Mark]:
    room = rect.inset(12, 5)
    place, room = room.cut_left(room.h * _WIDE, 12)
    yield from _cover(offer, language, place)
    name, below = room.centred(room.w, 46).cut_top(26)
    yield Text(name, _name(offer, language), 19, theme.INK if offer.file else theme.FAINT, bold=True)
    yield Text(below, _byline(offer), 15, theme.FAINT if offer.file else theme.RED)


def _cover(offer: Offer, language: str, rect: Rect) -> Iterator[Mark]:
    """Its picture, or else its initials."""
    yield Box(rect, theme.BLACK)
    if offer.picture:
        yield Picture(rect, offer.picture)
    else:
        words = _name(offer, language).split()[-2:] if offer.file else ["!"]
        initials = verbatim("".join(word[0] for word in words).upper())
        yield Text(rect, initials, min(64.0, rect.h * 0.45), theme.RULE, "centre", bold=True)


def _about(offer: Offer, language: str, rect: Rect) -> Iterator[Mark]:
    place, rect = rect.cut_top(min(rect.w / _WIDE, rect.h * 0.48), 10)
    yield from _cover(offer, language, place)
    name, rect = rect.cut_top(32)
    yield Text(name, _name(offer, language), 24, theme.AMBER, bold=True)
    if offer.file is None:
        cause = str(offer.problem).removeprefix(str(offer.path.parent))[1:]
        yield from theme.paragraph(rect, cause, 16, theme.RED)
        return
    facts = [_byline(offer), say("Floors: {count}", count=len(offer.file.floors))]
    if offer.hides:
        facts.append(say("Offered in place of the older {file}", file=offer.hides[0].path.name))
    for fact in facts:
        line, rect = rect.cut_top(21)
        yield Text(line, fact, 15, theme.FAINT)
    yield from theme.paragraph(rect.cut_top(8)[1], _shown(offer, offer.file.description, language), 16)
