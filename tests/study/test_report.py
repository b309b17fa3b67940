import json
import re

import pytest

from tests.study.village import ADA, BEN, CAFE, CORA, DAN, END, EVE, START, SUPPER, TOPIC
from townsfolk_server.study.measures import claims, conduct, network
from townsfolk_server.study.reports import comparison, pages, report
from townsfolk_server.study_shapes import InterviewAnswer


@pytest.fixture(scope="module")
def measured(story):
    return report.measure(story, [TOPIC, "silver spoon", "dragons in the well"], {}, END)


def test_a_rumour_is_traced_to_its_source_through_words_that_were_really_said(measured, story):
    spread = measured.topics[0]
    source, *hearers = spread.knowers
    assert (source.name, source.origin, source.teller) == (ADA, "known", "")
    assert {knower.name for knower in hearers} == {BEN, CORA, EVE}
    for knower in hearers:
        said = story.events("kind = 'line' AND time = ?", [knower.time])
        assert any(line["who"][0] == knower.teller and TOPIC in line["text"] for line in said)
    assert (spread.knew_at_start, spread.knew_at_end, spread.population) == (1, 4, 5)
    assert [point.value for point in spread.curve] == sorted(point.value for point in spread.curve)


def test_a_secret_stays_with_its_keeper_and_what_nobody_said_has_no_knowers(measured):
    assert [knower.name for knower in measured.topics[1].knowers] == [ADA]
    assert measured.topics[2].knowers == []


def test_a_report_of_an_earlier_moment_knows_nothing_of_what_came_after(measured, story):
    second = measured.topics[0].knowers[1]
    early = report.measure(story, [TOPIC], {}, second.time - 1)
    assert early.topics[0].knew_at_end == 1
    assert not early.events[0].over and early.events[0].came == 0
    assert early.cost.total.calls < measured.cost.total.calls


def test_each_guest_of_a_gathering_came_or_has_a_reason(measured, story):
    supper = measured.events[measured.topics[0].events[0]]
    assert (supper.address, supper.start, supper.host, supper.over) == (CAFE, SUPPER, ADA, True)
    arrivals = {event["who"][0] for event in story.events("kind = 'arrival'")} - {ADA}
    assert arrivals and {g.name for g in supper.guests if g.came and g.accepted} == arrivals
    assert supper.heard == 3 >= supper.invited >= supper.accepted == supper.planned == supper.came
    assert all(guest.came != bool(guest.reason) for guest in supper.guests)
    assert next(guest for guest in supper.guests if guest.name == EVE).reason
    assert DAN not in supper.also_there


def test_what_the_core_guarantees_holds_and_is_not_shown_as_a_finding(measured):
    supper = measured.events[0]
    assert supper.over and supper.accepted and supper.unexplained == 0 and measured.breaches == []
    assert "breaches" in measured.model_dump() and "unexplained" in supper.model_dump()
    shown = pages.report_page(measured) + str(comparison.headline(measured, {TOPIC: supper}))
    assert not re.search("breach|no reason|Unsupported claims|Unseeded beliefs", shown)


def test_density_counts_only_pairs_who_know_each_other(story):
    opening, closing = network.graph(story, START), network.graph(story, END)
    housemates = {(ADA, BEN), (ADA, CORA), (BEN, CORA), (DAN, EVE)}
    assert {(e.a, e.b): e.mutual for e in opening.edges} == dict.fromkeys(housemates, True) | {
        (ADA, DAN): False
    }
    assert opening.density == 4 / 10
    talked = {(edge.a, edge.b) for edge in closing.edges if edge.talks}
    assert closing.density == len(talked | housemates) / 10 > opening.density


def test_costs_add_up_to_the_calls_on_record(measured, story):
    cost = measured.cost
    assert (cost.total.calls, cost.total.tokens_in) == story.query(
        "SELECT count(*), sum(tokens_in) FROM calls"
    )[0]
    assert {"plan", "speak"} <= {row.purpose for row in cost.by_purpose}
    assert cost.decided.model and cost.actions.model and cost.actions.routine


def test_only_claims_that_no_memory_supports_are_listed(story):
    def answer(resident, text, time=END):
        return InterviewAnswer(resident=resident, time=time, question="?", answer=text, memories=[], calls=[])

    found = claims.check(
        story,
        [
            answer(ADA, "My grandmother kept bees. I sailed a submarine to Iceland. Did you? I don't know."),
            answer(DAN, "Cora lent me money."),
            answer(BEN, "There is a harvest supper at the Kettle Cafe."),
            answer(BEN, "There is a big harvest supper today.", START),
        ],
        {},
    )
    assert found.claims == 5
    assert [(claim.resident, claim.fault) for claim in found.unsupported] == [
        (ADA, "No memory says this."),
        (DAN, f"No memory mentions {CORA}."),
        (BEN, "No memory says this."),
    ]


def test_a_model_that_says_one_thing_over_and_over_shows_as_repetition(lab, model, village, story):
    model.behave(
        replies={'"talk"': json.dumps({"talk": True, "say": "Lovely weather for the time of year."})}
    )
    lab.run("simulate", "--world", village, "--run", "dull", "--start", "09:00", "--hours", 1.5)
    with lab.records("dull") as dull:
        found = conduct.repetition(dull, END)
    assert found.refrains[0].text == "Lovely weather for the time of year."
    assert found.by_speaker > conduct.repetition(story, START + 5400).by_speaker


def test_the_page_stands_alone_and_keeps_a_topic_as_text(lab):
    topic = f"{TOPIC} <script>alert(1)</script>"
    lab.run("report", "story", "--topic", topic, "--topic", TOPIC)
    page = (lab.home / "story.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;" in page and "<script" not in page
    assert not re.search(r"(?:src|href)=|url\(|@import", page)
    assert page.count("<svg") == 3 and EVE in page


def test_without_its_embedding_model_a_report_matches_words_and_says_so(lab, model):
    by_meaning = json.loads(lab.run("report", "story", "--json", "--topic", TOPIC))["topics"][0]
    outcome = lab.attempt(
        "report", "story", "--json", "--topic", TOPIC, EMBEDDING_BASE_URL=f"{model.url}/none/v1"
    )
    by_words = json.loads(outcome.out)["topics"][0]
    assert (by_meaning["matching"], by_words["matching"]) == ("meaning", "words")
    assert by_meaning["knowers"] == by_words["knowers"] and "words alone" in outcome.err


def test_what_cannot_be_reported_gets_one_sentence_and_harms_nothing(lab):
    before = lab.path_of("story").read_bytes()
    assert 'Did you mean "story"' in lab.refusal("report", "stori")
    assert "choose a moment in that span" in lab.refusal("report", "story", "--at", "23:00")
    assert "names no topic" in lab.refusal("report", "story", "--topic", "the")
    assert "another file" in lab.refusal("report", "story", "--output", lab.path_of("story"))
    assert lab.path_of("story").read_bytes() == before
