"""Sheets and whispers are read by whole words, and with their negations. The cases are model-labelled."""

import pytest

from townsfolk_worlds.emoji import emoji_for
from townsfolk_worlds.kinds import activities_in
from townsfolk_worlds.resolve.feelings import is_secret

TOMAS, NORA = "Tomas Reed", "Nora Quill"


@pytest.fixture
def whispered(town):
    """Wren's sheet after a whisper, in which <T> and <N> stand for Tomas and Nora."""
    town.add("world.yaml", "whispers: whispers.csv\n")

    def read(text):
        text = text.replace("<T>", TOMAS).replace("<N>", NORA)
        town.write("whispers.csv", f'Name,Whisper\nWren Ashby,"{text}"\n')
        return town.sheet("Wren Ashby")

    return read


@pytest.mark.parametrize(
    ("whisper", "warmth"),
    [
        ("You love <T>", 3),
        ("You are in love with <T>", 3),
        ("You never stopped loving <T>", 3),
        ("You can't help loving <T>", 3),
        ("You not only like <T>, you love him", 3),
        ("<T> is your husband", 3),
        ("You don't drink, but you love <T>", 3),
        ("<T> is your best friend", 3),
        ("You and <T> are friends", 2),
        ("<T> is a good friend of yours", 2),
        ("<T> is very kind to you", 2),
        ("You do not love <T>", 0),
        ("You don’t love <T> any more", 0),
        ("You do not, in truth, love <T>", 0),
        ("You no longer love <T>", 0),
        ("You used to love <T>", 0),
        ("You have no love for <T>", 0),
        ("You have never had a crush on <T>", 0),
        ("You and <T> are not friends", 0),
        ("You and <T> aren't close", 0),
        ("You and <T> were never best friends", 0),
        ("You and <T> are neither friends nor enemies", 0),
        ("<T> is no friend of yours", 0),
        ("<T> is not your husband", 0),
        ("<T> is your ex-husband", 0),
        ("<T> is hardly kind", 0),
        ("You do not hate <T>", 0),
        ("You don't dislike <T>", 0),
        ("<T> is never annoying", 0),
        ("<T> loves gardening", 1),
        ("<T> hates mornings", 1),
        ("You love <T>'s bread", 1),
        ("You lent <T> your gloves and a lovely clover", 1),
        ("<T> is your mother's doctor", 1),
        ("<T> works for your father", 1),
        ("<T> lives close to the mill", 1),
        ("<T> is a kind of carpenter", 1),
        ("<T> has many friends", 1),
        ("<T> loves <N>", 1),
        ("<T> and <N> are friends", 1),
        ("You love <N> but hate <T>", -2),
        ("You are not friends with <N> or <T>", 0),
        ("<T> is pushy", -1),
        ("You hate <T>", -2),
        ("You do not like <T>", -2),
        ("You can't stand <T>", -2),
        ("You find <T> annoying", -2),
    ],
)
def test_warmth_follows_what_a_whisper_means(whispered, whisper, warmth):
    assert {tie.person: tie.warmth for tie in whispered(whisper).ties}[TOMAS] == warmth


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("I secretly write poems.", True),
        ("I cannot share my secret: I am rich.", True),
        ("Nobody knows that I am rich.", True),
        ("No one knows where I hide the key.", True),
        ("I have never told anyone about the fire.", True),
        ("I have a crush on Nora.", True),
        ("我有一个秘密。", True),
        ("I work as a secretary.", False),
        ("I study what glands secrete.", False),
        ("It is no secret that I love soup.", False),
        ("My age isn't a secret.", False),
        ("I have no secrets.", False),
        ("I can't keep a secret.", False),
        ("I am reading The Secret Garden.", False),
        ("I do not have a crush on Nora.", False),
        ("Nobody knows why the bell rings.", False),
        ("Nobody knows the river better than I do.", False),
        ("I have never told a lie.", False),
        ("这不是秘密。", False),
    ],
)
def test_a_secret_is_what_is_said_to_be_one(text, secret):
    assert is_secret(text) == secret


def test_a_secretary_has_an_ordinary_memory(whispered):
    sheet = whispered("You work as a secretary")
    assert (sheet.memories, sheet.secrets) == (("I work as a secretary.",), ())


@pytest.mark.parametrize(
    ("whisper", "news"),
    [
        ("You are hosting a dance at Kettle Cafe on May 9 at 5 pm", 1),
        ("You are not hosting a dance at Kettle Cafe on May 9 at 5 pm", 0),
        ("You were hosting a dance at Kettle Cafe on May 9 at 5 pm, but it is cancelled", 0),
        ("You want to tell everyone about your bees", 1),
        ("You never tell people about your bees", 0),
        ("You don't talk about it", 0),
    ],
)
def test_what_is_denied_is_no_news(whispered, whisper, news):
    assert sum("painter" not in text for text in whispered(whisper).news) == news


@pytest.mark.parametrize(
    ("text", "activity"),
    [
        ("composer", "composing music"),
        ("a teacher who never paints", "teaching a class"),
        ("turning the compost", None),
        ("taxi driver", None),
        ("underwriter at the port authority", None),
        ("getting ready", None),
        ("sweeping the sidewalk", None),
        ("not drinking", None),
    ],
)
def test_an_activity_is_found_by_whole_words_that_are_not_denied(text, activity):
    assert [found.do for found in activities_in(text)] == ([activity] if activity else [])


@pytest.mark.parametrize(
    ("activity", "emoji"),
    [
        ("forging a blade", "🔨"),
        ("chatting", "💬"),
        ("forgetting the time", "🙂"),
        ("turning the compost", "🙂"),
        ("opening a drawer", "🙂"),
        ("playing Chopin on the piano", "🎹"),
        ("unable to sleep, reading", "📖"),
    ],
)
def test_an_emoji_is_chosen_by_whole_words_that_are_not_denied(activity, emoji):
    assert emoji_for(activity) == emoji
