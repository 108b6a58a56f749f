"""Who stands in each named region of the party's floor."""

from crawler.world.roster import Roster


def occupants(world: Roster) -> dict[str, list[str]]:
    """`party`, and the ids of the actors that have not been beaten."""
    state = world.state
    bodies = [("party", state.party.square)]
    bodies += [(actor.id.partition("/")[2], actor.square) for actor in world.actors if actor.present]
    return {
        region: [
            name
            for name, (x, y) in bodies
            if any(west <= x <= east and north <= y <= south for west, north, east, south in rectangles)
        ]
        for region, rectangles in world.campaign.plans[state.floor].regions.items()
    }
