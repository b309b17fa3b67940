"""Votes: hearing of one, deciding whether to go, and filling in the ballot."""

from townsfolk_workers.contract.entries import Gathering
from townsfolk_workers.contract.jobs import Choose, Percept, Question
from townsfolk_workers.faculties import commitments
from townsfolk_workers.faculties.base import Faculty
from townsfolk_workers.policies.choices import Arrangement, Impression
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import MINUTE
from townsfolk_worlds.votes import Vote

VISIT = 30 * MINUTE
"""What a voter sets aside for it."""
IMPORTANCE = 7


class Votes(Faculty):
    def describe(self, thinking: Thinking) -> str:
        """The roles and rules in force."""
        return " ".join(thinking.job.situation.in_force)

    async def perceive(self, thinking: Thinking, percept: Percept) -> bool:
        deed, crier = percept.deed, percept.subject
        if deed is None or deed.kind not in ("vote", "news"):
            return False
        await thinking.memory.store(
            f"{crier} announced: {percept.text}",
            (crier, "said", percept.text),
            origin="heard",
            teller=crier,
            created=percept.time,
            importance=IMPORTANCE,
            news="" if deed.vote else percept.text,
        )
        if deed.vote:
            await _campaign(thinking, deed.vote)
            await _decide_whether_to_go(thinking, deed.vote, crier)
        return True

    async def answer(self, thinking: Thinking, question: Question) -> bool:
        if not isinstance(question, Choose):
            return False
        vote = question.vote
        cast = await thinking.policy.fill_in_ballot(thinking, vote)
        thinking.intents.append(cast)
        mine = f"I voted for {cast.choice}" if cast.choice else "I left my ballot blank"
        await thinking.memory.store(
            f'On "{vote.question}", {mine}. {cast.reason}'.strip(),
            (thinking.name, "voted for", cast.choice),
            importance=6,
            source=cast.source,
        )
        return True


async def _campaign(thinking: Thinking, vote: Vote) -> None:
    if vote.role and thinking.name in vote.options:
        news = f"I am standing for {vote.role}, and I hope for your vote."
        triple = thinking.name, "stands for", vote.role
        await thinking.memory.infer(
            f"I am standing for {vote.role}.", triple, importance=8, news=news, expires=vote.end
        )


async def _decide_whether_to_go(thinking: Thinking, vote: Vote, crier: str) -> None:
    """For half an hour of the poll, at a time when the resident is free if there is one."""
    what = f'the vote on "{vote.question}"'
    starts = [vote.start + n * VISIT for n in range(int((vote.end - vote.start) // VISIT))]
    visits = [Gathering(what=what, address=vote.address, start=start, end=start + VISIT) for start in starts]
    visits = [visit for visit in visits if visit.start > thinking.now + VISIT / 2] or visits[-1:]
    thinking.chance("polling").shuffle(visits)

    def cost(visit: Gathering) -> tuple[bool, float]:
        calendar = commitments.calendar_for(thinking, visit, crier)
        return calendar.impossible, calendar.busy

    if not thinking.enabled.commitments or (visit := min(visits, key=cost)).end <= thinking.now:
        return
    reply, reason, source = await thinking.policy.consider(thinking, visit, crier, final=True)
    made_of = Impression(
        arrangement=Arrangement("invite", crier, visit, reply=reply, reason=reason), source=source
    )
    for faculty in thinking.faculties:
        await faculty.arrange(thinking, made_of)
