"""The move itself. Whatever still fits is kept, and each thing that does not gets a sentence."""

from collections.abc import Callable, Collection

from townsfolk_server.core import agendas, orders, promises, results, talks, walking
from townsfolk_server.core.deeds import tasks, things, votes
from townsfolk_server.core.moving.addresses import Addresses
from townsfolk_server.core.state import Body, Progress, Resident
from townsfolk_server.core.town import Town
from townsfolk_workers.contract.entries import Found, Retracted
from townsfolk_workers.contract.jobs import Choose, Decompose, Percept, Reconsider
from townsfolk_workers.memory.mind import Mind
from townsfolk_worlds.address import name_of
from townsfolk_worlds.sheet import Sheet
from townsfolk_worlds.world import World

ROUTINE = ("home", "bed", "workplace", "stay", "wakes", "sleeps", "habits", "pastimes", "trips")
"""The fields of a sheet that an agenda is made from."""


class Move:
    """`old` is spent by it. `world` has a sheet for everyone who has ever lived in the town.

    `town` is the town as moved, with the move among its outputs.
    """

    def __init__(
        self,
        old: Town,
        world: World,
        leaving: Collection[str],
        coming: Collection[str],
        mind_of: Callable[[str], Mind],
    ) -> None:
        self.notes: list[str] = []
        self._old, self._addresses = old, Addresses(old.world, world)
        for before, after in self._addresses.renamed.items():
            self.notes.append(f"{name_of(before)} is now called {name_of(after)}.")
        self._note_places()
        self._come_to_rest(leaving)
        self.town = town = Town(world, self._addresses.applied_to(old.state), old.faculties)
        town.out = old.take_outputs()
        for body in (*town.state.residents.values(), *town.state.players.values()):
            self._find_footing(body)
        for player in town.state.absent.values():
            player.tile = self._tile_for(player)
            player.arena = town.maze.arena_at(player.tile)
        self._sort_things()
        self._sort_votes()
        for resident in town.state.residents.values():
            self._refit(resident)
            self._tell_mind(resident, mind_of(resident.name))
        for name in coming:
            self._move_in(town.sheets[name], mind_of(name))
        for resident in town.state.residents.values():
            agendas.attend(town, resident)

    def _note_places(self) -> None:
        addresses, world = self._addresses, self._old.world
        gone = {a for a in (*world.place, *world.thing) if not addresses.exists(addresses.now(a))}
        for address in (*world.place, *world.thing):
            if address in gone and address.rpartition(":")[0] not in gone:
                self.notes.append(f"{' / '.join(address.split(':')[1:])} is gone.")

    def _come_to_rest(self, leaving: Collection[str]) -> None:
        """On the old map: talks end and are remembered, thoughts are put off, and everyone stands still."""
        old = self._old
        for talk in list(old.state.talks.values()):
            talks.end(old, talk)
        results.set_thinking(old, False)
        for name in leaving:
            orders.send_away(old, name)
            self.notes.append(f"{name} is no longer in the world's files, and leaves town.")
        for body in old.bodies.values():
            walking.halt(old, body)
            old.hold(body, None)
            old.use(body, "")

    def _tile_for(self, body: Body) -> tuple[int, int]:
        """Their own if it is still in their room and can be walked from. Else that room, home or the gate."""
        town = self.town
        reachable = town.maze.walkable(body.tile) and town.maze.path(body.tile, town.world.entrance)
        if reachable and town.maze.arena_at(body.tile) == body.arena:
            return body.tile
        home = town.sheets[body.name].home if isinstance(body, Resident) else town.world.name
        room = body.arena if body.arena in town.world.place else home
        return walking.free_spot(town, body, room) or town.world.entrance

    def _find_footing(self, body: Body) -> None:
        town = self.town
        town.place(body, self._tile_for(body))
        body.address, body.pose = body.arena, "stand"
        if isinstance(body, Resident):
            town.hold(body, body.tile)

    def _sort_things(self) -> None:
        town, exists = self.town, self._addresses.exists
        for address in [address for address in town.state.marked if not exists(address)]:
            self.notes.append(f'The {name_of(address)} that was "{town.state.marked.pop(address)}" is gone.')
        self.notes += things.restock(town, self._old.world.goods, self._addresses.now)
        for player in (*town.state.players.values(), *town.state.absent.values()):
            player.promises = [(name, c) for name, c in player.promises if exists(c.address)]

    def _sort_votes(self) -> None:
        town, now = self.town, self.town.state.time
        before = {(vote.question, vote.start) for vote in self._old.world.votes}
        for poll in town.state.polls.values():
            withdrawn = poll.announced is None and (poll.vote.question, poll.vote.start) in before
            if poll.counted is None and withdrawn and poll.vote not in town.world.votes:
                poll.counted = now
            elif poll.counted is None and not self._addresses.exists(poll.vote.address):
                poll.counted = now
                self.notes.append(f'The vote on "{poll.vote.question}" is off, since its place is gone.')
        planned = [p.vote for p in town.state.polls.values() if p.counted is None or p.announced is not None]
        for vote in town.world.votes:
            if not any((vote.question, vote.start) == (other.question, other.start) for other in planned):
                votes.plan(town, vote)

    def _refit(self, resident: Resident) -> None:
        town, exists, now = self.town, self._addresses.exists, self.town.state.time
        before, sheet = self._old.sheets[resident.name], town.sheets[resident.name]
        resident.look, resident.step, resident.waiting, resident.next_at = sheet.look, None, False, now
        resident.mending = resident.mending if exists(resident.mending) else ""
        resident.visited = list(filter(exists, resident.visited))
        resident.seen_at = {person: at for person, at in resident.seen_at.items() if exists(at)}
        resident.percepts = list(filter(self._makes_sense, resident.percepts))
        if self._old.world.lore.founts != town.world.lore.founts:
            resident.lessons = {}
        # Steps and second thoughts are asked for again as they fall due.
        resident.stepped_until = min([resident.stepped_until, *self._steps_awaited(resident)])
        resident.errands = [
            errand
            for errand in resident.errands
            if not isinstance(question := errand.question, Decompose | Reconsider)
            and not (isinstance(question, Choose) and town.state.polls[question.poll].counted is not None)
        ]
        places = (
            step.address for block in resident.agenda if block.end > now for step in (block, *block.steps)
        )
        if not all(map(exists, places)) or any(getattr(before, f) != getattr(sheet, f) for f in ROUTINE):
            resident.agenda = []
        for lost in [c for c in resident.commitments if not exists(c.address)]:
            if lost.state in ("accepted", "maybe"):
                promises.give_up(town, resident, lost, "The place is no longer there.")
                self.notes.append(f"{resident.name} can no longer go to {lost.what}, whose place is gone.")
        resident.commitments = [c for c in resident.commitments if exists(c.address)]
        if not resident.agenda:
            agendas.start_over(town, resident)
        self._refit_task(resident)
        orders.tell_of_new_sheet(town, resident, before)

    @staticmethod
    def _steps_awaited(resident: Resident) -> list[float]:
        questions = (errand.question for errand in resident.errands)
        return [question.blocks[0].start for question in questions if isinstance(question, Decompose)]

    def _makes_sense(self, percept: Percept) -> bool:
        if percept.feat:
            return percept.feat.ability in self.town.world.lore.abilities
        return percept.kind not in ("place", "state", "lesson") or self._addresses.exists(percept.address)

    def _refit_task(self, resident: Resident) -> None:
        if not (progress := resident.task):
            return
        town, task = self.town, progress.task
        if all(
            (not step.place or self._addresses.exists(step.place))
            and (not step.thing or step.thing in town.world.goods.kinds)
            for step in task.steps[task.done :]
        ):
            # The step under way begins again, since its ways were those of the old map.
            near = progress.asked_at if town.maze.walkable(progress.asked_at) else resident.tile
            resident.task = Progress(
                task=task,
                asked_at=near,
                paid=progress.paid,
                step_began=town.state.time,
                stirred=town.state.beat,
            )
        else:
            tasks.end(town, resident, "What it needed is no longer there.")
            self.notes.append(f"{resident.name} gives up {task.what}, since what it needs is gone.")

    def _tell_mind(self, resident: Resident, mind: Mind) -> None:
        """Which places there are now. Memories stay, but news of a gathering at a lost address is stale."""
        town, addresses, sheet = self.town, self._addresses, self.town.sheets[resident.name]
        if not mind.places:
            return
        gone = tuple(address for address in mind.places if address not in town.world.place)
        known = dict.fromkeys((*map(addresses.now, gone), sheet.home, *sheet.knows))
        found = tuple(
            address for address in known if address in town.world.place and address not in mind.places
        )
        if gone or found:
            town.append(resident, Found(places=found, gone=gone))
        stale = tuple(
            memory.id
            for memory in mind.memories
            if (event := memory.gathering) and event.end > town.state.time and memory.id not in mind.retracted
            if not addresses.exists(event.address)
        )
        if stale:
            town.append(resident, Retracted(memories=stale, time=town.state.time))

    def _move_in(self, sheet: Sheet, mind: Mind) -> None:
        resident = agendas.move_in(self.town, sheet)
        self.town.note("join", resident, "moved to town")
        if mind.length:
            resident.log_length = mind.length
            resident.errands = [errand for errand in resident.errands if errand.question.t != "awaken"]
            self._tell_mind(resident, mind)
        self.notes.append(f"{sheet.name} moves {'back, and remembers' if mind.length else 'in'}.")
