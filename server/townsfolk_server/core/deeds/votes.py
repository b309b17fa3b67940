"""Votes: the crier announces one, those who come fill in a ballot, and the count is news."""

from collections import Counter
from collections.abc import Iterable

from townsfolk_server.core import children, mind_jobs, senses
from townsfolk_server.core.orders import CRIER
from townsfolk_server.core.state import Ballot, Body, Player, Poll, Resident
from townsfolk_server.core.town import RefusedError, Town
from townsfolk_workers.contract.deeds import Deed
from townsfolk_workers.contract.jobs import Cast, Choose, React
from townsfolk_worlds.calendar import DAY, MINUTE, spoken_time
from townsfolk_worlds.errors import Cursor, suggest
from townsfolk_worlds.files.civic_spec import VoteSpec
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.resolve.civics import read_vote
from townsfolk_worlds.resolve.sheets import Roll
from townsfolk_worlds.times import parse_moment
from townsfolk_worlds.votes import MOST_OPTIONS, Vote

SOON = 30 * MINUTE
"""A vote that is called with no start opens after this long."""
GRACE = 30 * MINUTE
"""The count waits this long for those who are still making up their minds."""
MOST_OPEN = 20


def plan(town: Town, vote: Vote) -> Poll | None:
    """None if it is over already, or votes are turned off."""
    if not town.faculties.votes or vote.end <= town.state.time:
        return None
    poll = town.state.polls[len(town.state.polls) + 1] = Poll(id=len(town.state.polls) + 1, vote=vote)
    return poll


def call(town: Town, spec: VoteSpec) -> None:
    """Call a vote, and announce it at once. Raises `RefusedError`."""
    now, cursor = town.state.time, Cursor([])
    try:
        start = (
            parse_moment(spec.start, town.world.calendar) if spec.start else (now + SOON) // MINUTE * MINUTE
        )
    except ValueError as error:
        raise RefusedError("time", str(error)) from error
    if spec.start and "-" not in spec.start:
        start = now + (start - now) % DAY
    vote = read_vote(spec, town.world, Roll([*town.state.residents, *town.state.players]), start, cursor)
    if vote is None or cursor.problems:
        raise RefusedError("invalid", cursor.problems[0].message)
    if start < now:
        raise RefusedError("time", f"{spec.start} is in the past.")
    if (
        sum(poll.counted is None and poll.announced is not None for poll in town.state.polls.values())
        >= MOST_OPEN
    ):
        raise RefusedError("invalid", f"{MOST_OPEN} votes are under way already; wait for a count.")
    children.check(town, " ".join((vote.question, *vote.options, *vote.rules.values())))
    poll = plan(town, vote.model_copy(update={"notice": now}))
    if poll is None:
        raise RefusedError("invalid", "Votes are turned off in this town.")
    _announce(town, poll)


def may_vote(town: Town, vote: Vote, body: Body) -> bool:
    if isinstance(body, Resident) and not town.faculties_of(body).votes:
        return False
    return body.name in vote.voters if vote.voters else not children.is_one(town, body)


def review(town: Town) -> None:
    """Once a game minute."""
    now = town.state.time
    for poll in town.state.polls.values():
        vote = poll.vote
        if poll.counted is not None or now < vote.notice:
            continue
        if poll.announced is None:
            _announce(town, poll)
        if vote.start <= now < vote.end:
            for resident in senses.residents_in(town, vote.address):
                ready = not (resident.asleep or resident.path) and resident.name not in poll.asked
                if ready and may_vote(town, vote, resident):
                    poll.asked.append(resident.name)
                    mind_jobs.want(town, resident, Choose(poll=poll.id, vote=vote), 2 * MINUTE)
        elif now >= vote.end and (now >= vote.end + GRACE or not _is_undecided(town, poll)):
            _count(town, poll)


def _is_undecided(town: Town, poll: Poll) -> bool:
    waiting = (errand.question for resident in town.state.residents.values() for errand in resident.errands)
    asked = (*waiting, *(job.question for job in town.state.jobs.values()))
    return any(isinstance(question, Choose) and question.poll == poll.id for question in asked)


def _cry(town: Town, text: str, vote: Vote | None = None) -> None:
    """With a `vote`, those who may take part decide at once whether they will."""
    for resident in town.state.residents.values():
        voter = vote is not None and may_vote(town, vote, resident)
        senses.tell(town, resident, CRIER, text, Deed(kind="vote", vote=vote) if voter else Deed(kind="news"))
        if voter:
            mind_jobs.want(town, resident, React(), 5 * MINUTE)
    town.note("announcement", None, text)


def _announce(town: Town, poll: Poll) -> None:
    vote, world, poll.announced = poll.vote, town.world, town.state.time
    hours = f"from {spoken_time(vote.start)} to {spoken_time(vote.end)}"
    when = f"at {world.label(vote.address)} on {world.calendar.day_name(vote.start)}, {hours}"
    choice = f"{'Standing' if vote.role else 'The choices'}: {', '.join(vote.options)}"
    _cry(town, f'The town votes on "{vote.question}" {when}. {choice}.', vote)


def tally(options: Iterable[str], ballots: Iterable[Ballot]) -> dict[str, int]:
    """The most votes first. Blank ballots are left out."""
    counts = Counter(ballot.choice for ballot in ballots)
    return {option: counts[option] for option in sorted(options, key=lambda option: -counts[option])}


def _count(town: Town, poll: Poll) -> None:
    """A tie changes nothing."""
    vote, counts = poll.vote, tally(poll.vote.options, poll.ballots)
    leaders = [option for option, count in counts.items() if count == max(counts.values()) > 0]
    poll.counted, poll.winner = town.state.time, leaders[0] if len(leaders) == 1 else ""
    settled = [f"{poll.winner} is the {vote.role}."] * bool(vote.role) + [vote.rules.get(poll.winner, "")]
    outcome = " ".join(filter(None, settled)) if poll.winner else "Nothing is decided."
    if poll.winner:
        town.state.in_force.pop(fold(vote.role or vote.question), None)
        town.state.in_force |= {fold(vote.role or vote.question): outcome} if outcome else {}
    figures = ", ".join(f"{option} {count}" for option, count in counts.items())
    _cry(town, f'The vote on "{vote.question}" is counted: {figures}. {outcome}'.strip())


def take_ballot(town: Town, resident: Resident, question: Choose, cast: Cast, why: int) -> None:
    poll = town.state.polls[question.poll]
    if poll.counted is None and all(ballot.voter != resident.name for ballot in poll.ballots):
        choice = cast.choice if cast.choice in poll.vote.options else ""
        ballot = Ballot(
            voter=resident.name,
            choice=choice,
            reason=cast.reason,
            time=town.state.time,
            source=cast.source,
            why=why,
        )
        poll.ballots.append(ballot)
        text = f"votes for {choice}" if choice else "leaves the ballot blank"
        town.note("ballot", resident, f"{text}. {cast.reason}".strip(), source=cast.source, why=why)


def _open_poll(town: Town, number: int) -> Poll:
    """With no number, the one that closes next."""
    now, polls = town.state.time, town.state.polls.values()
    going = [p for p in polls if p.announced is not None and now < p.vote.end and number in (0, p.id)]
    if not going:
        raise RefusedError("no_vote", "There is no such vote under way.")
    return min(going, key=lambda poll: poll.vote.end)


def vote_as(town: Town, player: Player, number: int, choice: str) -> None:
    """Raises `RefusedError`."""
    poll = _open_poll(town, number)
    vote, known = poll.vote, {fold(option): option for option in poll.vote.options}
    if not may_vote(town, vote, player) or any(ballot.voter == player.name for ballot in poll.ballots):
        raise RefusedError("voted", "You have voted already, or have no vote in this.")
    if town.state.time < vote.start or player.arena != vote.address:
        where = f"{town.world.label(vote.address)}, from {spoken_time(vote.start)}"
        raise RefusedError("no_ballot", f"Ballots are cast at {where}.")
    if fold(choice) not in known:
        raise RefusedError("invalid", f"That is not on the ballot. {suggest(choice, vote.options)}")
    poll.ballots.append(Ballot(voter=player.name, choice=known[fold(choice)], time=town.state.time))
    town.note("ballot", player, "votes")


def stand(town: Town, player: Player, number: int) -> None:
    """Become a candidate, before the poll opens. Raises `RefusedError`."""
    poll = _open_poll(town, number)
    vote = poll.vote
    if not vote.role or town.state.time >= vote.start:
        raise RefusedError("no_standing", "One can stand only for a role, and before the poll opens.")
    if player.name in vote.options or len(vote.options) >= MOST_OPTIONS:
        raise RefusedError("no_standing", "You are on the ballot already, or it is full.")
    poll.vote = vote.model_copy(update={"options": (*vote.options, player.name)})
    _cry(town, f"{player.name} is standing for {vote.role}.")
