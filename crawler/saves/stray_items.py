"""Items that a save has in sockets or on plates which, since an edit, no longer take them."""

from collections.abc import Iterator

from crawler.fixtures.machine import PutIn, SetFlag
from crawler.phrases import phrase
from crawler.world import inventory
from crawler.world.transitions import LODGED
from crawler.world.world import World


def hand_back_stray_items(world: World) -> Iterator[str]:
    state, campaign = world.state, world.campaign
    for thing_id, own in list(state.things.items()):
        item = own.get(LODGED)
        effects = list(campaign.machines[thing_id].effects()) if thing_id in campaign.things else []
        if not isinstance(item, str) or PutIn(item) in effects:
            continue
        del state.things[thing_id]
        state.flags -= {each.flag for each in effects if isinstance(each, SetFlag)}
        if item in campaign.abilities:
            inventory.stow(inventory.place_of_gift(world, item), item, 1.0)
            yield phrase(
                "`{thing}` no longer takes `{item}`, so the party has it back.", thing=thing_id, item=item
            )
        else:
            yield phrase("`{name}` is no longer in the campaign.", name=item)
