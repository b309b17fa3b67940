"""A headless run with its worker in this process, so that a test can reach into the town between ticks."""

import contextlib

from townsfolk_server.core import players, talks
from townsfolk_server.run import Run, found_run
from townsfolk_server.runs.format import RunInfo
from townsfolk_server.simulation.driver import Driver
from townsfolk_server.simulation.local_worker import local_link
from townsfolk_workers.contract.messages import Faculties
from townsfolk_workers.settings import ModelSettings
from townsfolk_worlds.calendar import HOUR, MINUTE
from townsfolk_worlds.sheet import Look


def cast(world, *names, **changes):
    """The world with only these residents, by first name, and with `changes` made to each sheet."""
    sheets = [sheet.model_copy(update=changes) for sheet in world.residents if sheet.first_name in names]
    return world.revised(residents=tuple(sheets))


class Rehearsal(Driver):
    async def wait(self, minutes):
        await self.until(self.run.now() + minutes * MINUTE)

    def resident(self, first_name):
        return next(r for name, r in self.town.state.residents.items() if name.split()[0] == first_name)

    async def events(self, kind):
        return (await self.records()).events("kind = ?", [kind])

    async def tell(self, first_name, *lines, player="Robin"):
        """A player stands by a resident, says these lines and goes. Returns the replies."""
        resident, before = self.resident(first_name), len(await self.events("line"))
        visitor = players.enter(self.town, player, Look())
        self.town.place(visitor, resident.tile)
        talks.leave(self.town, resident)
        for line in lines:
            players.say(self.town, visitor, line, resident.name)
            while (talk := self.town.state.talks.get(visitor.talk)) and (
                talk.thinker or talk.owed or talk.held
            ):
                await self.wait(0.5)
        players.leave(self.town, visitor)
        said = (await self.events("line"))[before:]
        return [event["text"] for event in said if event["who"][0] == resident.name]


@contextlib.asynccontextmanager
async def rehearse(
    folder, world, env, *, start=8 * HOUR, seed=0, faculties=None, budget=None, dollars=None, **settings
):
    """`env` is the scripted model's. The run in `folder` is resumed if there is one."""
    named = {name.lower(): value for name, value in env.items()}
    settings = ModelSettings(_env_file=None, townsfolk_home=folder, **named | settings)
    path = folder / "rehearsal.townsfolk"
    if not path.exists():
        known = {
            "world": world.name,
            "world_digest": "",
            "embedding_model": settings.embedding_for(world.language),
        }
        found_run(
            path,
            world,
            RunInfo(mode="headless", seed=seed, began=start, faculties=faculties or Faculties(), **known),
        )
    with Run(path, budget, dollars) as run:
        # Looked up for each report, so that a test can stand between the worker and the scheduler.
        async with run.linked(local_link(settings, lambda report: run.scheduler.receive(report))):
            yield Rehearsal(run, patience=20)
