"""The `interface` block of `campaign.json`."""

from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from crawler.content.colour_scheme import STOCK
from crawler.fixtures.fields import AssetName, HexColour
from crawler.rules.marks import FREE, Refers
from crawler.rules.problems import REMARKS, Strict, unknown

Ornament = Literal["stripes", "diamonds", "line", "none"]
FontName = Annotated[AssetName, Refers("font")]


class InterfaceLook(Strict):
    """How the title, the HUD and every panel look."""

    colours: dict[Annotated[str, FREE], HexColour] = Field(
        default_factory=dict, json_schema_extra={"propertyNames": {"enum": [*STOCK, *sorted(REMARKS)]}}
    )  # By role.
    font: FontName = ""
    bold_font: FontName = ""
    heading_font: FontName = ""
    ornament: Ornament = "stripes"
    logo: bool = True  # Without it, the campaign's name heads the title screen.

    @field_validator("colours", mode="before")
    @classmethod
    def _only_known_roles(cls, raw: Any) -> Any:
        if not isinstance(raw, dict):
            return raw
        for role in raw:
            if role not in STOCK and role not in REMARKS:
                raise unknown("unknown-field", "role of a colour", role, STOCK)
        return {role: colour for role, colour in raw.items() if role not in REMARKS}
