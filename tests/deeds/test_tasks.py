"""Requests, from the words to the walk and back, through the library."""

import polars
import pytest

from townsfolk_workers.policies.rules.language.requests import request_in


def ask(town, resident, line):
    reply = town.say(resident, line, by="Robin")
    return reply, reply.acts[0].outcome


def finish(town, resident):
    while (task := town.resident(resident).tasks[-1]).status == "open":
        town.run(minutes=10)
    return task


def said_to(town, speaker, listener):
    lines = town.recording.table("lines")
    return [
        row["text"] for row in lines if row["speaker"].startswith(speaker) and listener in row["listeners"]
    ]


def test_a_message_is_carried_as_speech_and_its_answer_comes_back_across_a_restart(town_of):
    town = town_of("Maria", "Tom")
    _, outcome = ask(town, "Maria", "Tell Tom that the back door is open, and come back with his answer.")
    assert outcome == "agreed"
    town.run(minutes=5)
    town.close()
    town = town_of()
    task = finish(town, "Maria")
    assert (task.status, task.steps) == ("done", ("find", "say", "report"))
    assert "the back door is open" in said_to(town, "Maria", "Tom")[-1]
    assert (
        task.answer == said_to(town, "Tom", "Maria")[-1]
        and task.answer in said_to(town, "Maria", "Robin")[-1]
    )
    assert any("back door" in memory.text for memory in town.resident("Tom").memories)
    (row,) = polars.DataFrame(town.recording.table("tasks")).to_dicts()
    assert (row["resident"], row["asker"], row["status"]) == ("Maria Lopez", "Robin", "done")


def test_a_stranger_is_found_by_asking_someone_who_knows_them(town_of):
    knows = {"Isabella": {"ties": {"Klaus": "A regular."}}}
    town = town_of("Sam", "Isabella", "Klaus", start="09:15", changes=knows)
    ask(town, "Sam", "Tell Klaus that his book has come.")
    assert finish(town, "Sam").status == "done"
    assert "Try Oak Hill College." in said_to(town, "Isabella", "")


def test_a_thing_is_fetched_paid_for_and_passed_on(town_of):
    town = town_of("Maria", "Klaus")
    robin = town.visitor("Robin")
    ask(town, "Maria", "Could you bring me an apple?")
    assert finish(town, "Maria").status == "done" and robin.carrying == ("apple",)
    ask(town, "Maria", "Take this apple to Klaus.")
    assert robin.carrying == () and finish(town, "Maria").status == "done"
    moves = [
        (r["cause"], r["taker"], r["owner"]) for r in town.recording.table("things") if r["thing"] == "apple"
    ]
    assert moves[:4] == [
        ("bought", "Maria Lopez", "Maria Lopez"),
        ("given", "Robin", "Robin"),
        ("given", "Maria Lopez", "Robin"),
        ("given", "Klaus Mueller", "Klaus Mueller"),
    ]
    town.run(minutes=10)
    ties = {(row["resident"], row["person"]): row["warmth"] for row in town.recording.table("ties")}
    assert ties["Klaus Mueller", "Robin"] == 1
    assert all(memory.importance < 6 for memory in town.resident("Maria").memories if "apple" in memory.text)


def test_an_asker_who_waits_in_the_street_is_found_again(town_of):
    town = town_of("Sam", start="09:40")
    while ":" in town.resident("Sam").address:
        town.run(minutes=1)
    ask(town, "Sam", "Get me a ribbon.")
    assert finish(town, "Sam").status == "done" and town.visitor("Robin").carrying == ("ribbon",)


def test_a_guide_leads_and_a_follower_follows_until_told_to_stop(town_of):
    town = town_of("Maria")
    robin = town.visitor("Robin")
    ask(town, "Maria", "Show me the library, please.")
    town.run(minutes=3)
    robin.go_to("library")
    assert finish(town, "Maria").status == "done" and "Here we are" in said_to(town, "Maria", "Robin")[-1]
    ask(town, "Maria", "Walk with me.")
    robin.go_to("Johnson Park")
    town.run(minutes=25)
    assert town.resident("Maria").address == robin.address
    assert ask(town, "Maria", "You can stop now.")[1] == "agreed"
    assert [task.status for task in town.resident("Maria").tasks] == ["done", "done"]


def test_a_guide_leads_to_the_door_of_a_place_that_is_closed(town_of):
    town = town_of("Sam", start="09:00")
    robin = town.visitor("Robin")
    assert ask(town, "Sam", "Take me to The Rose and Crown Pub.")[1] == "agreed"
    town.run(minutes=60)
    assert town.resident("Sam").tasks[0].status == "open"
    # The guide has gone on to the door by now, and a visitor who speaks is put beside him.
    robin.say("Sam", "There you are.")
    assert finish(town, "Sam").status == "done"
    places = [row["place"] for row in town.recording.table("lines") if "Here we are" in row["text"]]
    assert places == ["the Ville"]


def test_an_errand_that_fails_is_reported_and_what_was_lent_comes_back(town_of):
    town = town_of("Maria", "Sam", start="21:15", changes={"Maria": {"ties": {"Sam": "A neighbour."}}})
    robin = town.visitor("Robin")
    robin.go_to("Johnson Park")
    robin.take("flower")
    ask(town, "Maria", "Give this flower to Sam.")
    task = finish(town, "Maria")
    assert (task.status, task.reason, robin.carrying) == ("dropped", "Sam Moore was asleep.", ("flower",))
    assert task.reason in said_to(town, "Maria", "Robin")[-1]


def test_a_task_gives_way_to_bedtime_and_the_asker_hears_at_the_next_meeting(town_of):
    town = town_of("Sam", start="20:30")
    assert ask(town, "Sam", "Wait here.")[1] == "agreed"
    town.visitor("Robin").go_to("library")
    task = finish(town, "Sam")
    assert (task.status, task.reason) == ("dropped", "It was time for bed.")
    town.run(until="07:00")
    assert "give up waiting" in town.say("Sam", "Good morning.", by="Robin").text


@pytest.mark.parametrize(
    ("resident", "line", "options", "reason"),
    [
        ("Tom", "Follow me.", {}, "I'm at work"),
        ("Maria", "Go to the pub.", {}, "isn't open"),
        ("Maria", "Could you sing me a song?", {}, "not something I can do"),
        ("Maria", "Follow me.", {"without": "tasks"}, "errands"),
        ("Maria", "Bring me a coffee.", {"without": "things"}, "such things"),
    ],
)
def test_a_refusal_has_a_reason_and_starts_nothing(town_of, resident, line, options, reason):
    town = town_of(resident, **options)
    reply, outcome = ask(town, resident, line)
    (task,) = town.resident(resident).tasks
    assert (
        (outcome, task.status) == ("declined", "declined") and reason in task.reason and reason in reply.text
    )


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Hi Maria, wait here for a moment!", ("wait", "", "")),
        ("Take me to The Willows Market and Pharmacy.", ("lead", "", "")),
        ("Here, have this coffee.", ("accept", "", "coffee")),
        (
            "Tell Tom Moreno: It is late. Go home, and come back with the answer.",
            ("message", "Tom Moreno", ""),
        ),
        ("跟我来。", ("follow", "", "")),
        ("在这儿等我。", ("wait", "", "")),
        ("带我去Hobbs Cafe。", ("lead", "", "")),
        ("给我拿coffee。", ("fetch", "", "coffee")),
        ("把apple交给Tom Moreno。", ("give", "Tom Moreno", "apple")),
        ("告诉Tom Moreno：门开着，然后回来告诉我答复。", ("message", "Tom Moreno", "")),
        ("Don't follow me.", None),
        ("Tell me that you are well.", None),
        ("Show me how the cafe works.", None),
        ("Go to the park tomorrow.", None),
        ("Give me a break.", None),
        ("Have a nice day!", None),
    ],
)
def test_the_rules_take_only_the_plain_forms(ville, line, meant):
    request = request_in(line, ville, "Robin", "Maria Lopez")
    assert (request and (request.kind, request.person, request.thing)) == meant
