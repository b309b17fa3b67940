"""What holds of a whole day of a household and its neighbours, on a capable model."""

import asyncio
import json
from collections import defaultdict
from itertools import pairwise

import pytest

from tests.support.rehearsal import cast, rehearse
from tests.support.script_deeds import OWN_ERRAND
from townsfolk_server.runs.records import Records
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE


@pytest.fixture(scope="module")
def day(ville, shared_model, tmp_path_factory):
    folder, world = (
        tmp_path_factory.mktemp("day"),
        cast(ville, "John", "Mei", "Eddy", "Tom", "Jane", "Isabella", "Klaus"),
    )

    async def live_it():
        async with rehearse(folder, world, shared_model.env, start=4 * HOUR) as town:
            await town.until(DAY + 7 * HOUR)

    shared_model.reset()
    shared_model.behave(talk_share=0.9)
    asyncio.run(live_it())
    with Records(folder / "rehearsal.townsfolk") as records:
        records.states = [records.state(moment) for (moment,) in records.query("SELECT time FROM snapshots")]
        records.minds = {sheet.name: records.mind(sheet.name) for sheet in world.residents}
        records.talks = defaultdict(list)
        for line in records.events("kind = 'line'"):
            records.talks[line["talk"]].append(line)
        yield records


def test_each_agenda_covers_its_24_hours_without_a_gap_or_an_overlap(day):
    for resident in day.state(8 * HOUR).residents.values():
        assert all(a.end == b.start for a, b in pairwise(resident.agenda))
        assert resident.agenda[-1].end - resident.agenda[0].start >= DAY


def test_waking_hours_are_lived_in_the_models_steps_of_five_to_fifteen_minutes(day):
    steps = [
        block.step_at(state.time)
        for state in day.states
        for resident in state.residents.values()
        for block in resident.agenda
        if block.start <= state.time < block.end and block.kind != "sleep"
    ]
    assert len(steps) > 500
    assert all(5 * MINUTE <= step.end - step.start <= 15 * MINUTE for step in steps)
    assert {step.source for step in steps} == {"model"}


def test_steps_are_made_only_just_ahead_of_need(day):
    for resident in day.state(9 * HOUR).residents.values():
        assert not any(
            step.source == "model" for b in resident.agenda if b.start > 17 * HOUR for step in b.steps
        )


def test_plans_enter_memory_and_a_new_day_revises_what_one_is_doing(day):
    for mind in day.minds.values():
        assert [m.object for m in mind.memories if m.predicate == "plans the day"][:2] == [
            "Monday, February 13",
            "Tuesday, February 14",
        ]
        assert "usual round" in mind.currently
    assert not day.mind("Tom Moreno", 12 * HOUR).currently


def test_a_talk_takes_turns_for_at_most_eight_rounds_and_repeats_nothing(day):
    assert len(day.talks) > 8
    for lines in day.talks.values():
        assert len({line["text"] for line in lines}) == len(lines) <= 16
        assert all(a["who"][0] != b["who"][0] for a, b in pairwise(lines))
        assert len({line["why"] for line in lines}) == len(lines)


def test_the_same_two_wait_out_the_cool_down_unless_one_seeks_the_other_out(day):
    meetings = defaultdict(list)
    for lines in day.talks.values():
        meetings[frozenset(lines[0]["who"])].append(lines)
    pairs = [pair for talks in meetings.values() for pair in pairwise(talks)]
    gaps = [b[0]["time"] - a[-1]["time"] for a, b in pairs if b[0]["text"] != OWN_ERRAND]
    assert min(gaps) >= 8000


def test_a_talk_leaves_a_summary_a_memo_a_plan_and_a_relationship(day):
    number, lines = next(iter(day.talks.items()))
    me, other = lines[0]["who"]
    mind = day.minds[me]
    chat = next(m for m in mind.memories if m.kind == "chat" and m.talk == number)
    assert other in chat.text
    assert "notes of" in {m.predicate for m in mind.memories if chat.id in m.evidence}
    assert any(m.predicate == "plans" and m.evidence for each in day.minds.values() for m in each.memories)
    assert "like to talk with" in mind.bonds[other].summary


def test_the_listener_keeps_who_told_them_and_is_not_told_twice(day):
    for mind in day.minds.values():
        told = [(m.teller, m.gathering.start) for m in mind.memories if m.gathering and "told me" in m.text]
        assert len(told) == len(set(told))
    heard = {(m.origin, m.teller) for mind in day.minds.values() for m in mind.memories if m.gathering}
    assert ("heard", "Isabella Rodriguez") in heard


def test_reflection_waits_for_150_and_its_insights_cite_evidence(day):
    for name, moment in day.query(
        "SELECT resident, min(time) FROM entries WHERE kind = 'reflected' GROUP BY 1"
    ):
        assert day.mind(name, moment - 1).unreflected >= 150
    insights = [(mind, m) for mind in day.minds.values() for m in mind.memories if m.predicate == "realises"]
    assert insights
    for mind, insight in insights:
        assert insight.depth == 1 + max(mind.memory(n).depth for n in insight.evidence)
    assert max(insight.depth for _, insight in insights) > 1


def test_residents_see_each_other_and_the_states_that_use_gives_objects(day):
    seen = [m for mind in day.minds.values() for m in mind.memories if m.origin == "seen"]
    assert any(m.subject == "Tom Moreno" and m.text.startswith("I saw") for m in seen)
    assert any(m.text.startswith("The ") and m.predicate == "is" for m in seen)


def test_no_prompt_holds_another_residents_secret(day):
    secrets = {secret: sheet.name for sheet in day.world.residents for secret in sheet.secrets}
    asked = day.query("SELECT resident, messages FROM calls JOIN jobs USING (job)")
    holders = {
        (secrets[s], who) for who, messages in asked for s in secrets if s in str(json.loads(messages))
    }
    assert holders and all(owner == who for owner, who in holders)


def test_nobody_settles_in_a_closed_shop_or_anothers_room_or_shares_a_bathroom(day):
    for state in day.states:
        settled = [
            r for r in state.residents.values() if not r.path and not r.talk and r.arena in day.world.place
        ]
        assert all(day.world.admits(r.name, r.arena, state.time - 60) for r in settled)
        bathing = [r.arena for r in settled if day.world.place[r.arena].capacity == 1]
        assert len(bathing) == len(set(bathing))
        assert len({r.tile for r in settled}) == len(settled)
