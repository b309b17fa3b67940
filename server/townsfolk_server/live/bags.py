"""What a player is told of their own things and errands."""

from townsfolk_server.core.deeds.things import goods_of
from townsfolk_server.core.state import Player
from townsfolk_server.core.town import Town
from townsfolk_server.protocol import Bag, Belonging, Favour


def sign_of(town: Town, player: Player) -> tuple[object, ...]:
    """Cheap to compare, and changes whenever the bag does."""
    return player.arena, player.money, player.items, town.state.lying.get(player.arena), *player.tasks


def bag_of(town: Town, player: Player) -> Bag:
    return Bag(
        t="bag",
        money=player.money,
        carrying=[Belonging(name=item.name, owner=item.owner) for item in player.items],
        lying=[
            Belonging(name=item.name, owner=item.owner) for item in town.state.lying.get(player.arena, ())
        ],
        prices=goods_of(town).offered_at(player.arena),
        tasks=[
            Favour(
                resident=resident,
                what=task.what,
                state=task.state,
                reason="" if task.state == "open" else task.reason,
                answer=task.answer if task.told else "",
                why=task.why,
            )
            for resident, task in reversed(player.tasks)
        ],
    )
