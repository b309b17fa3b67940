"""Finding one's way in a long run: the chronicle, searching the feed, and exporting a part."""

import csv
import json

from tests.study.village import ADA, BEN
from townsfolk_server.live.audience import MIND_EVENTS
from townsfolk_server.study.reading import stories
from townsfolk_server.study.reading.chronicle import STORIES, chronicle
from townsfolk_worlds.calendar import HOUR


def test_a_day_is_a_few_recorded_events_in_order_with_its_gathering_among_them(story):
    page, recorded = chronicle(story, None, story.last_time(), ()), story.events()
    moments = [told.events[0] for told in page.stories]
    assert 3 <= len(moments) <= STORIES < len(recorded) / 10
    assert all(event in recorded for told in page.stories for event in told.events)
    assert moments == sorted(moments, key=lambda event: event["time"])
    assert any(told.events[0]["kind"] == "arrival" and len(told.events) > 1 for told in page.stories)
    assert len({event["text"] for event in moments}) == len(moments)
    assert chronicle(story, 99, story.last_time(), ()) == page


def test_the_chronicle_tells_nothing_of_hidden_minds_or_of_what_is_yet_to_come(story):
    def kinds(hidden):
        return {
            e["kind"] for told in chronicle(story, 0, story.last_time(), hidden).stories for e in told.events
        }

    assert kinds(()) & MIND_EVENTS and kinds(MIND_EVENTS) and not kinds(MIND_EVENTS) & MIND_EVENTS
    early = chronicle(story, 0, 10 * HOUR, ()).stories
    assert early and all(event["time"] <= 10 * HOUR for told in early for event in told.events)


def test_the_feed_is_searched_for_all_the_words_in_any_case_and_signs_are_only_signs(story):
    def found(words):
        return stories.feed(story, story.last_time(), ["line"], words=words, limit=200).events

    lines = story.events("kind = 'line' ORDER BY id DESC")
    wanted = [e for e in lines if "supper" in e["text"].lower() and "harvest" in e["text"].lower()]
    assert wanted and found(' SUPPER  "harvest" ') == wanted[:200]
    assert [found(sign) for sign in ("%", "*", "_", "[a-z]", "^", "]", "' OR 1 --")] == [[]] * 7


def test_every_export_can_be_cut_to_a_span_and_a_person(lab, story):
    part = ("--since", "10:00", "--until", "12:30", "--person", "ada")
    for kind in ("csv", "transcript", "memories", "movement"):
        lab.run("export", "story", "--format", kind, "-o", kind, *part)
    within = story.events("kind = 'line' AND time BETWEEN ? AND ? ORDER BY id", [10 * HOUR, 12.5 * HOUR])
    hers = [event["text"] for event in within if ADA in event["who"]]
    with (lab.home / "csv" / "lines.csv").open(encoding="utf-8-sig", newline="") as file:
        assert hers and [row["text"] for row in csv.DictReader(file)] == hers
    assert len(hers) <= (lab.home / "transcript").read_text(encoding="utf-8").count(":** ") < len(within)
    memories = [json.loads(line) for line in (lab.home / "memories").read_text(encoding="utf-8").splitlines()]
    assert {(row["resident"], "10:00" <= row["time"][11:16] <= "12:30") for row in memories} == {(ADA, True)}
    meta, steps = (
        json.loads((lab.home / "movement" / f"{n}.json").read_bytes()) for n in ("meta", "master_movement")
    )
    assert meta["start_date"].endswith("10:00:00") and len(steps) * meta["sec_per_step"] == 2.5 * HOUR
    assert list(steps["1"]) == meta["persona_names"] == [ADA]

    asked = ("export", "story", "--format", "csv")
    assert BEN in lab.refusal(*asked, "--person", "Ben Mos")
    assert "ends before it begins" in lab.refusal(*asked, "--since", "12:00", "--until", "10:00")
    assert "runs from" in lab.refusal(*asked, "--since", "23:00")
