"""Every question that a stage or a faculty puts to its policy."""

from collections.abc import AsyncIterator, Sequence
from typing import TYPE_CHECKING, Protocol

from townsfolk_workers.contract.entries import Gathering, Goal, Memory, Rated
from townsfolk_workers.contract.jobs import (
    Attempt,
    Cast,
    Greet,
    Interview,
    Line,
    Percept,
    Plan,
    Referee,
    Remember,
    Ruling,
    Say,
    Speak,
)
from townsfolk_workers.policies.choices import (
    Charge,
    DayPlan,
    Declaration,
    Heard,
    Impression,
    Initiative,
    Insight,
    Night,
    Reaction,
    Reply,
    Stock,
    Utterance,
    Verdict,
    Wondering,
)
from townsfolk_worlds.address import Address
from townsfolk_worlds.agenda import Block, Source
from townsfolk_worlds.lore import Ability, Doctrine, Domain, Fact
from townsfolk_worlds.places import Thing
from townsfolk_worlds.votes import Vote

if TYPE_CHECKING:
    from townsfolk_workers.thinking import Thinking


class Policy(Protocol):
    memories_for_a_plan: int
    replans_after_a_whisper: bool

    # Perceive and retrieve

    async def importance(self, thinking: "Thinking", text: str) -> int:
        """From 1 to 10, for a new memory."""

    async def rate(self, thinking: "Thinking") -> Rated | None:
        """Better ratings for some recent memories."""

    def distinct(self, thinking: "Thinking", memories: list[Memory], count: int) -> list[Memory]:
        """The first `count` memories that do not repeat an earlier one."""

    async def read_words(self, thinking: "Thinking", percept: Percept) -> Impression: ...
    async def read_whisper(self, thinking: "Thinking", percept: Percept) -> Impression: ...
    async def read_sheet_news(self, thinking: "Thinking", text: str) -> Impression: ...
    async def read_announcement(self, thinking: "Thinking", percept: Percept) -> Impression: ...

    # Plan, react and execute

    async def plan_day(self, thinking: "Thinking", question: Plan, memories: list[Memory]) -> DayPlan: ...

    async def break_into_steps(self, thinking: "Thinking", coming: Sequence[Block]) -> list[Block]:
        """The blocks that have been given steps. The others keep the routine's."""

    async def react(self, thinking: "Thinking", percept: Percept, event: str) -> tuple[Reaction, Source]: ...
    async def object_for(
        self, thinking: "Thinking", activity: str, things: dict[str, Thing], usual: Address = ""
    ) -> Thing | None:
        """The one of `things` that the activity is done at. `usual` is where the resident is already."""

    async def emoji_for(self, thinking: "Thinking", activity: str) -> str: ...

    # Converse

    async def greet(self, thinking: "Thinking", question: Greet) -> Utterance | None:
        """The first line of a talk, or None to let the chance go."""

    async def speak(self, thinking: "Thinking", talk: Speak, declaration: Declaration | None) -> Utterance:
        """The next line, with what the lines before it were taken to mean."""

    async def consider(
        self, thinking: "Thinking", gathering: Gathering, inviter: str, *, final: bool
    ) -> tuple[Reply, str, Source]:
        """The answer to an invitation, and its reason."""

    async def take_stock(self, thinking: "Thinking", talk: Remember) -> tuple[Stock, Source, Heard]:
        """With what the lines that went unanswered were taken to mean."""

    async def answer_interview(self, thinking: "Thinking", question: Interview) -> Say | None: ...
    async def answer_with_choice(self, thinking: "Thinking", question: Interview) -> Say | None: ...

    # Deeds

    async def word_errand(self, thinking: "Thinking", listener: str, point: str) -> Say:
        """The line that makes a point which the resident has come to make."""

    async def referee(self, thinking: "Thinking", attempt: Referee) -> Ruling | None:
        """With None, the attempt is seen and changes nothing."""

    async def fill_in_ballot(self, thinking: "Thinking", vote: Vote) -> Cast: ...
    async def pursue(self, thinking: "Thinking", goal: Goal) -> Initiative | None: ...

    # Reflect and dream

    async def raise_questions(self, thinking: "Thinking", recent: list[Memory]) -> list[Wondering]: ...

    def draw_insights(self, thinking: "Thinking", questions: list[Wondering]) -> AsyncIterator[Insight]: ...

    async def dream(self, thinking: "Thinking", shown: list[Memory], day: list[Memory]) -> Night: ...

    async def weigh_goal(
        self, thinking: "Thinking", goal: Goal, day: list[Memory]
    ) -> tuple[Verdict, list[Memory]]:
        """How the day has left a goal, and the memories that bear on it."""

    # Secrets, knowledge, dissent and abilities

    async def word_declaration(
        self, thinking: "Thinking", declaration: Declaration, talk: Speak
    ) -> Say | None: ...
    async def choose_ability(
        self, thinking: "Thinking", options: list[Ability], target: str
    ) -> Attempt | None: ...
    def main_statement(self, line: str) -> str: ...

    def retold(self, statement: str, speaker: str) -> str:
        """As someone else would pass it on."""

    def is_about(self, news: Memory, person: str) -> bool: ...

    def holds_the_floor(self, line: Line) -> bool:
        """Whether it must be answered before anything else is brought up."""

    def is_in_confidence(self, line: str) -> bool: ...

    async def charge_in(self, thinking: "Thinking", line: str, speaker: str) -> Charge | None:
        """The confession or accusation in a line."""

    async def pried_after(self, thinking: "Thinking", line: str) -> Memory | None:
        """The secret that a question is after."""

    async def gives_away(self, thinking: "Thinking", line: str, people: Sequence[str]) -> bool:
        """Whether a line says a secret that these people may not hear."""

    async def fact_in(self, thinking: "Thinking", line: str) -> tuple[Domain, Fact, str] | None:
        """The fact of the world's lore that a line states, with the sentence that states it."""

    async def asks_beyond_knowledge(self, thinking: "Thinking", line: str) -> bool: ...

    async def oversteps(self, thinking: "Thinking", line: str) -> bool:
        """Whether a line states a fact that its speaker has never met with."""

    async def side_taken(self, thinking: "Thinking", line: str) -> tuple[Doctrine, bool] | None:
        """The doctrine that a line speaks of, and whether it upholds it."""

    def creed_in(self, line: str) -> str:
        """The belief that a line professes, in the first person."""

    async def same_belief(self, thinking: "Thinking", text: str, held: list[str]) -> str:
        """The one of `held` that says the same; or nothing."""
