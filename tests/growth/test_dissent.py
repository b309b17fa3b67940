"""Conviction moves with evidence and trust, doubt grows into dissent, and new beliefs travel."""

REALM = "the Dark Realm"
TEACHING = "Only monsters and ashes fill the Dark Realm"
DOUBT = "The Dark Realm is a country as good as ours"
ORCHARDS = "Green orchards and warm villages lie beyond the mountains."
BELIEF = "I believe that the well remembers every wish."


async def test_a_doubt_weighs_as_much_as_its_speaker_is_trusted(sit):
    fallen = []
    for speaker, without in (("Greta", ()), ("Robin", ()), ("Greta", ["dissent"])):
        eden = await sit("Eden", without=without)
        await eden.hear(speaker, f"{DOUBT}.")
        fallen.append(70 - eden.conviction(REALM))
    assert fallen == [12, 3, 0]


async def test_saying_it_again_the_same_day_adds_nothing(sit):
    eden = await sit("Eden")
    for _ in range(5):
        await eden.hear("Robin", f"{DOUBT}.")
    assert eden.conviction(REALM) == 67


async def test_the_teaching_restores_conviction_and_its_denial_does_not(sit):
    for line, rises in ((f"{TEACHING}.", True), ("Monsters and ashes do not fill the Dark Realm.", False)):
        eden = await sit("Eden")
        await eden.hear("Greta", line)
        assert eden.conviction(REALM) != 70 and (eden.conviction(REALM) > 70) == rises


async def test_doubt_becomes_private_and_then_open_dissent(sit):
    greta = await sit("Greta")
    assert DOUBT not in await greta.chatter("Jayne", 10)

    await greta.hear("Ser", ORCHARDS)
    assert "orchards" in greta.mind.memory(greta.mind.growth.sways[0].evidence[0]).text
    assert DOUBT not in await greta.reply("Luvia", f"{TEACHING}.")
    assert DOUBT in await greta.reply("Jayne", f"{TEACHING}.")

    await greta.hear("Eden", f"{DOUBT}.")
    await greta.hear("Dune", f"{DOUBT}.")
    assert DOUBT in await greta.reply("Luvia", f"{TEACHING}.")


async def test_the_zealous_rebuke_a_dissenter_cool_towards_them_and_denounce_them(sit):
    gus, unmoved = await sit("Gus"), await sit("Gus", without=["dissent"])
    assert TEACHING in await gus.reply("Hassan", f"{DOUBT}.")
    assert TEACHING not in await unmoved.reply("Hassan", f"{DOUBT}.")
    assert (gus.mind.warmth("Hassan Reese"), unmoved.mind.warmth("Hassan Reese")) == (0, 1)
    assert "Hassan Reese speaks against" in await gus.reply("Azriel", "What's new?")


async def test_a_belief_is_born_in_a_dream_and_told(sit, uva):
    for without in ((), ("dissent",)):
        eden = await sit("Eden", without=without)
        for day in range(6):
            await eden.notice("whisper", "", f"A white stag crossed ford{day} at dusk.")
            await eden.sleep()
        beliefs = [memory for memory in eden.mind.news if memory.predicate == "believes"]
        assert bool(beliefs) == (not without)
        assert all(belief.evidence and belief.text.startswith("I believe") for belief in beliefs)


async def test_a_belief_is_taken_up_from_a_friend_and_not_from_an_enemy(sit):
    held = {}
    for speaker in ("Ser", "Luke"):
        dune = await sit("Dune")
        await dune.hear(speaker, BELIEF)
        await dune.hear(speaker, BELIEF)
        held[speaker] = [(m.news, m.teller) for m in dune.mind.news if m.predicate == "believes"]
    assert held == {"Ser": [(BELIEF, "Ser Irek")], "Luke": []}
