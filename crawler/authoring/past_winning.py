"""What a load asks the prover, which is imported only then: few saves are of a campaign that has changed."""

from crawler.world.world import World


def cannot_be_won(world: World) -> bool:
    from crawler.authoring import proving  # noqa: PLC0415

    return proving.cannot_be_won(world)
