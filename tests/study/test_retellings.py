"""Which lines tell a claim, which deny it or ask about it, and which only resemble it."""

from collections import Counter
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from townsfolk_server.study.rumours.retellings import Retellings
from townsfolk_server.study.rumours.statements import Reader
from townsfolk_server.study.rumours.topics import Topic
from townsfolk_server.study.rumours.trails import stance_in
from townsfolk_workers.models.embedder import Embedder
from townsfolk_workers.settings import ENGLISH_EMBEDDINGS, ModelSettings

CASES = yaml.safe_load(Path(__file__).with_name("retellings.yaml").read_text(encoding="utf-8"))
LABELS = ("holds", "denies", "asks", "neither", "reworded")


@pytest.fixture(scope="module")
def real_embedder():
    return Embedder(ENGLISH_EMBEDDINGS, ModelSettings(_env_file=None, embedding_base_url=""))


@pytest.mark.parametrize("matching", ["words", "meaning"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["topic"])
async def test_each_line_is_read_as_it_is_labelled(ville, real_embedder, case, matching):
    reader, names = Reader(ville), {sheet.first_name: sheet.name for sheet in ville.residents}
    labels = {line: label for label in LABELS for line in case.get(label, ())}
    read = {
        line: reader.statements(line.partition(": ")[2], names[line.partition(":")[0]]) for line in labels
    }
    said = Counter(statement for statements in read.values() for statement in statements)
    retellings = Retellings(Topic(case["topic"], reader), said)
    texts = retellings.to_embed() if matching == "meaning" else []
    vectors = dict(zip(texts, await real_embedder.embed(texts), strict=True))

    stances = retellings.denials(said) | retellings.stances(vectors)
    found = {line: stance_in(statements, stances) or "neither" for line, statements in read.items()}
    reworded = "holds" if matching == "meaning" else "neither"
    assert found == {line: reworded if label == "reworded" else label for line, label in labels.items()}


@pytest.mark.parametrize(
    ("topic", "named"),
    [
        ("Valentine's Day party", True),
        ("party", True),
        ("Isabella's party at Hobbs Cafe on February 14", True),
        ("Maria's party", False),
        ("birthday party", False),
        ("party at Johnson Park", False),
        ("Sam is running for mayor", False),
    ],
)
def test_a_topic_names_a_gathering_only_with_its_host_and_place(ville, topic, named):
    assert Topic.of(topic, ville).is_in("a Valentine's Day party Hobbs Cafe Isabella Rodriguez") == named


WORDS = """Sam Sam's I my you he not n't no and but to the at party is running cancelled if who said told 5pm
May Monday Hobbs , . ? : " ' 不 我 派对 吗 ² up going that hope wish of by"""
SALAD = st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join)


@settings(max_examples=300, deadline=None)
@given(topic=SALAD | st.text(max_size=20), lines=st.lists(SALAD, max_size=4))
def test_any_words_can_be_read_and_only_what_was_said_is_counted(ville, topic, lines):
    reader = Reader(ville)
    said = Counter(
        statement for line in (topic, *lines) for statement in reader.statements(line, "Sam Moore")
    )
    retellings = Retellings(Topic(topic, reader), said)
    retellings.to_embed()
    assert (retellings.denials(said) | retellings.stances({})).keys() <= said.keys()
