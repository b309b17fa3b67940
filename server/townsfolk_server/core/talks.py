"""Conversations among any number of residents and players. The core picks who speaks, and when."""

from townsfolk_server.core import addressing, children, mind_jobs, promises, senses, walking
from townsfolk_server.core.state import Body, Player, Resident, Talk, Utterance
from townsfolk_server.core.town import Town
from townsfolk_workers.contract.jobs import Line, Percept, Remember, Speak
from townsfolk_worlds.address import distance
from townsfolk_worlds.agenda import block_at
from townsfolk_worlds.calendar import MINUTE

READING_SPEED = 26
"""Letters a second."""
SHORTEST_LINE = 2.0
EARSHOT = 3
PARTED = 7
"""A player this many tiles from everyone else has left."""
PATIENCE = 90
"""Beats of silence after which a conversation is over."""
LARGEST_TALK = 8
LINES_KEPT = 40
LINGER = 4
"""Beats that a bubble stays after it has been read, unless someone else speaks."""


def reading_time(text: str) -> float:
    # A Chinese character is three bytes, and takes about as long to read as three letters.
    return max(SHORTEST_LINE, len(text.encode()) / READING_SPEED)


def bring_together(town: Town, body: Body, other: Body) -> Talk:
    """Have `body` join the other's conversation, or bring the other into its own, or start one."""
    state = town.state
    if other.talk and body.talk != other.talk:
        leave(town, body)
    talk = state.talks.get(other.talk or body.talk)
    if talk is None:
        state.last_talk += 1
        talk = state.talks[state.last_talk] = Talk(id=state.last_talk, address=other.arena, members=[])
    talk.free_at = max(talk.free_at, state.beat)
    newcomers = [member for member in (body, other) if member.talk != talk.id]
    for member in newcomers:
        member.talk, talk.joined_at[member.id] = talk.id, len(talk.lines)
        talk.members.append(member.id)
        town.touch(member)
        if isinstance(member, Resident):
            if member.speech:
                mind_jobs.withdraw(town, state.jobs[member.speech])
            walking.halt(town, member)
            member.waiting = False
    if isinstance(body, Resident):
        walking.walk_up_to(town, body, other)
    if isinstance(other, Resident):
        walking.turn_to(town, other, body)
    if newcomers:
        town.note(
            "talk", newcomers[0], "", *(name for name in _names(town, talk) if name != newcomers[0].name)
        )
        _label(town, talk)
    return talk


def _names(town: Town, talk: Talk) -> list[str]:
    return [town.bodies[number].name for number in talk.members]


def _residents(town: Town, talk: Talk) -> list[Resident]:
    return [body for number in talk.members if isinstance(body := town.bodies[number], Resident)]


def company_of(town: Town, body: Body) -> list[Body]:
    """The others in their conversation, if they are in one."""
    talk = town.state.talks.get(body.talk)
    return [town.bodies[number] for number in talk.members if number != body.id] if talk else []


def is_full(town: Town, talk: int) -> bool:
    return talk != 0 and len(town.state.talks[talk].members) >= LARGEST_TALK


def has_player(town: Town, talk: Talk) -> bool:
    return any(isinstance(town.bodies[number], Player) for number in talk.members)


def _label(town: Town, talk: Talk) -> None:
    for resident in _residents(town, talk):
        others = [name for name in _names(town, talk) if name != resident.name]
        people = (" and " if town.world.in_english else ", ").join(others)
        resident.action = town.world.worded("talking with {people}", f"💬 {people}", people=people)
        resident.emoji = "💬"
        town.touch(resident)


def offer(town: Town, talk: Talk, utterance: Utterance | None) -> None:
    """A resident's mind has answered. With nothing to say, they take their leave, unless a player waits."""
    thinker, talk.thinker = talk.thinker, 0
    if utterance:
        talk.held = utterance
    elif not has_player(town, talk) or _must_leave(town, talk, town.bodies[thinker]):
        talk.parting = thinker
    carry_on(town, talk)


def say(town: Town, utterance: Utterance, to: Body | None = None) -> None:
    """Say a line aloud, in the speaker's conversation if there is one."""
    state, speaker, text = town.state, town.bodies[utterance.speaker], utterance.text
    talk, player = state.talks.get(speaker.talk), isinstance(speaker, Player)
    if children.forbids(town, text, speaker):
        if talk:
            talk.parting = speaker.id
        return
    members = company_of(town, speaker)
    for member in members:
        member.says_until = min(member.says_until, state.beat if not player else member.says_until)
    speaker.says, speaker.says_until = text, state.beat + reading_time(text) + LINGER
    town.speakers.add(speaker.id)
    town.touch(speaker)
    town.note(
        "line",
        speaker,
        text,
        *(member.name for member in members),
        source=utterance.source,
        why=utterance.why,
    )
    for hearer in (
        *members,
        *(body for body in town.around(speaker, EARSHOT) if not talk or body.talk != talk.id),
    ):
        if isinstance(hearer, Resident) and not hearer.asleep:
            kind = "heard" if talk and hearer.talk == talk.id else "overheard"
            percept = Percept(
                time=state.time,
                kind=kind,
                subject=speaker.name,
                text=text,
                address=speaker.arena,
                talk=speaker.talk,
                player=player,
            )
            senses.sense(town, hearer, percept)
    if talk is None:
        return
    talk.lines.append(Line(speaker=speaker.name, text=text, player=player))
    talk.free_at = state.beat + reading_time(text)
    # Whoever is only setting off on the speaker's task still hears "no, wait".
    if player and _is_setting_off(town, talk, speaker):
        talk.parting = 0
    if utterance.end:
        talk.parting = speaker.id
    elif talk.messenger not in (0, speaker.id) and talk.messenger in talk.members:
        talk.parting, talk.messenger = talk.messenger, 0
    elif replier := _replier(town, talk, speaker, to):
        talk.owed.append((replier.id, len(talk.lines) - 1))
    _ask_next(town, talk)


def _is_setting_off(town: Town, talk: Talk, asker: Body) -> bool:
    going = town.bodies.get(talk.parting)
    if not isinstance(going, Resident) or not going.task or _must_leave(town, talk, going):
        return False
    return going.task.task.asker == asker.name


def _replier(town: Town, talk: Talk, speaker: Body, to: Body | None) -> Resident | None:
    """Whoever is addressed. Else, for a player, who spoke last; for a resident, who has waited longest."""
    residents = [r for r in _residents(town, talk) if r is not speaker and r.id != talk.parting]
    text = talk.lines[-1].text

    def last_spoke(resident: Resident) -> int:
        return max((n for n, line in enumerate(talk.lines) if line.speaker == resident.name), default=-1)

    if isinstance(speaker, Player):
        if addressed := to or addressing.named(text, company_of(town, speaker)):
            return next((r for r in residents if r is addressed), None)
        return max(residents, key=last_spoke, default=None)
    if has_player(town, talk):
        # Beside a player, residents speak to each other only by name, and only once before the player's turn.
        answered_player = len(talk.lines) > 1 and talk.lines[-2].player
        return addressing.named(text, residents) if answered_player else None
    return min(residents, key=last_spoke, default=None)


def _must_leave(town: Town, talk: Talk, body: Body) -> str:
    """Why a resident cannot stay, to follow "is"; empty if they can."""
    if not isinstance(body, Resident):
        return ""
    now = town.state.time
    block = block_at(body.agenda, now)
    if promise := promises.hurrying(town, body):
        return f"expected at {promise.what}"
    if block is None or block.kind == "reaction":
        return block.activity if block else ""
    if block.kind == "sleep":
        return "off to bed"
    if block.kind != "promise" and not town.world.admits(body.name, body.arena, now):
        return "on the way out"
    rounds = town.sheets[body.name].parameters.talk_rounds
    if not has_player(town, talk) and len(talk.lines) - talk.joined_at[body.id] >= 2 * rounds - 1:
        return "short of time"
    return ""


def _ask_next(town: Town, talk: Talk) -> None:
    """Ask for the next line at once, so that it is ready when this one has been read."""
    if talk.thinker or talk.held or talk.parting or not town.thinking:
        return
    resident = town.bodies[talk.owed[0][0]] if talk.owed else None
    if resident is None and talk.lines:
        resident = next((r for r in _residents(town, talk) if _must_leave(town, talk, r)), None)
    if not isinstance(resident, Resident) or mind_jobs.is_awakening(town, resident):
        return
    # One reply covers all that the asker has said since. Those lines go last, where the mind looks.
    asker = talk.lines[talk.owed[0][1]].speaker if talk.owed else ""
    due = [n for number, n in talk.owed if number == resident.id and talk.lines[n].speaker == asker]
    talk.owed = [(number, n) for number, n in talk.owed if n not in due]
    later = {n for _, n in talk.owed}
    heard = [
        n for n in range(talk.joined_at[resident.id], len(talk.lines)) if n not in due and n not in later
    ]
    if not heard and not due:
        talk.parting = resident.id
        return
    question = Speak(
        talk=talk.id,
        others=tuple(name for name in _names(town, talk) if name != resident.name),
        lines=tuple(talk.lines[n] for n in (*heard, *due)[-LINES_KEPT:]),
        leaving=_must_leave(town, talk, resident),
    )
    if resident.speech:
        # Words of their own, which were yet to come, give way to the reply.
        mind_jobs.withdraw(town, town.state.jobs[resident.speech])
    wait = (talk.free_at - town.state.beat) * town.state.speed
    resident.speech = mind_jobs.issue(town, resident, question, town.state.time + wait).id
    talk.thinker = resident.id


def carry_on(town: Town, talk: Talk) -> None:
    """Every tick: say what is ready, and let go whoever is done."""
    beat, with_player = town.state.beat, has_player(town, talk)
    if talk.held and (with_player or beat >= talk.free_at):
        held, talk.held = talk.held, None
        say(town, held)
    elif beat < talk.free_at:
        _ask_next(town, talk)
    elif talk.parting:
        leave(town, town.bodies[talk.parting])
    elif _has_run_dry(town, talk, with_player):
        end(town, talk)
    else:
        _ask_next(town, talk)


def _has_run_dry(town: Town, talk: Talk, with_player: bool) -> bool:
    if with_player and talk.thinker:
        return False
    # Nobody stands waiting for a player who is skipping ahead.
    return (with_player and town.skipping and not talk.owed) or town.state.beat > talk.free_at + PATIENCE


def drift(town: Town, player: Player) -> None:
    """A player who walks away has left the conversation."""
    others = company_of(town, player)
    if others and min(distance(other.spot or other.tile, player.tile) for other in others) >= PARTED:
        leave(town, player)


def end(town: Town, talk: Talk) -> None:
    while talk.id in town.state.talks:
        leave(town, town.bodies[talk.members[0]])


def leave(town: Town, body: Body) -> None:
    talk = town.state.talks.get(body.talk)
    if talk is None:
        return
    if len(talk.members) <= 2:
        town.note("talk_end", body, "", *(name for name in _names(town, talk) if name != body.name))
        names = _names(town, talk)
        for number in list(talk.members):
            _release(town, talk, town.bodies[number], names)
        del town.state.talks[talk.id]
        return
    _release(town, talk, body, _names(town, talk))
    _label(town, talk)
    if not has_player(town, talk) and not (talk.thinker or talk.held or talk.owed):
        talk.parting = talk.members[0]


def _release(town: Town, talk: Talk, body: Body, company: list[str]) -> None:
    talk.members.remove(body.id)
    lines = tuple(talk.lines[talk.joined_at.pop(body.id) :][-LINES_KEPT:])
    talk.owed = [(number, n) for number, n in talk.owed if number != body.id]
    talk.thinker, talk.parting = (
        0 if number == body.id else number for number in (talk.thinker, talk.parting)
    )
    if talk.held and talk.held.speaker == body.id:
        talk.held = None
    body.talk = 0
    town.touch(body)
    if not isinstance(body, Resident):
        return
    if body.speech:
        mind_jobs.withdraw(town, town.state.jobs[body.speech])
    others = tuple(
        name for name in dict.fromkeys([*company, *(line.speaker for line in lines)]) if name != body.name
    )
    for name in others:
        body.quiet_until[name] = town.state.time + town.sheets[body.name].parameters.talk_cooldown
    body.step, body.next_at = None, town.state.time
    if lines:
        mind_jobs.want(
            town, body, Remember(talk=talk.id, others=others, lines=lines, address=talk.address), 10 * MINUTE
        )
