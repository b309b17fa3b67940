"""The scenes, and the command that plays them."""

import json

import pytest

from townsfolk_workers.models.asking import Model
from townsfolk_workers.models.choice import engine_for
from townsfolk_workers.scenes.cases import SceneError, read_scenes, shipped_scenes
from townsfolk_workers.scenes.playing import play

OWN = """scenes:
  - name: picnic
    resident: Klaus Mueller
    lines: ["Will you come to my picnic at Johnson Park today at 6 pm?"]
    expect: {acts: [{kind: invite, place: Johnson Park}], promises: [{place: johnson park, start: "18:00"}]}
  - name: mislabelled
    resident: Klaus Mueller
    lines: ["Will you come to my picnic at Johnson Park today at 7 pm?"]
    expect: {promises: [], never_says: [gladly]}
"""


async def test_the_rules_invent_no_promise_in_any_shipped_scene(settings, model, embedder):
    scenes, small = shipped_scenes(), Model(engine_for(settings), "estimate")
    played = [await play(scene, small, embedder) for scene in scenes]
    assert len(played) >= 120 and sum(scene.spec.kind == "nothing" for scene in scenes) >= 30
    assert [one.name for one in played if one.invented_promise] == []


def test_own_scenes_are_scored_and_not_played_twice(townsfolk, model):
    (townsfolk.home / "own.yaml").write_text(OWN, encoding="utf-8-sig")
    scores = json.loads(townsfolk.run("scenes", "own.yaml", "--json").stdout)
    assert [len(scene["faults"]) for scene in scores["scenes"]] == [0, 2]
    assert (scores["total"]["passed"], scores["total"]["invented_promises"]) == (1, 1)
    model.reset()
    printed = townsfolk.run("scenes", "own.yaml", "--failures").stdout
    assert "1 of 2" in printed and "The reply has: gladly." in printed
    assert not any("picnic" in prompt for prompt in model.seen()["prompts"])


@pytest.mark.parametrize(
    ("wrong", "right", "message"),
    [
        ("Klaus Muller", "Klaus Mueller", 'own.yaml:2: .*Did you mean "Klaus Mueller"'),
        ("place: Jonson Park", "place: Johnson Park", 'Did you mean "Johnson Park"'),
        ("name: picnic", "name: mislabelled", "own.yaml:6: Two scenes"),
        ("{}", "{promises: [], never_says: [gladly]}", "cannot fail"),
        ("kind: beg", "kind: invite", "own.yaml:5"),
    ],
)
def test_a_mistake_in_a_scene_is_named_with_its_line(tmp_path, wrong, right, message):
    (tmp_path / "own.yaml").write_text(OWN.replace(right, wrong), encoding="utf-8")
    with pytest.raises(SceneError, match=message):
        read_scenes([tmp_path])
