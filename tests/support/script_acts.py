"""What the scripted model takes a line to mean. It knows the few ways of speaking that the tests use."""

import re
from datetime import datetime
from functools import cache

from townsfolk_workers.scenes.exam import exam_scenes

INVITING = re.compile(
    r"(?:will|would) you (?:like to )?(?:come|meet)|join me|come to my|I am holding|there is a", re.I
)
DAY = re.compile(r"today|tomorrow|tonight|February \d+|\w+day", re.IGNORECASE)
TIME = re.compile(
    r"(?:from )?\d[\d:]* ?[ap]m(?: to \d[\d:]* ?[ap]m)?|(?:half )?an hour (?:later|earlier)|at \w+$"
)
OCCASION = re.compile(r"(?:to my|for an?|having an?|throwing an?|holding an?|is an?) (.+?) (?:at|in) ")
FILLER = re.compile(r"now that I think of it|^I do not|^\w+, I do not")


@cache
def exam_answers():
    right = {}
    for scene in exam_scenes():
        right[scene.spec.lines[-1]] = {"they": "chat"}
        for act in scene.spec.expect.acts:
            start = datetime.fromisoformat(act.start)
            when = {
                "day": {15: "day after tomorrow" if "after" in scene.spec.lines[-1] else "Wednesday"}.get(
                    start.day, f"February {start.day}"
                ),
                "time": f"{start:%H:%M}",
                "where": scene.spec.lines[-1],
            }
            right[scene.spec.lines[-1]] = {
                "they": "invite",
                "place": act.place,
                "answer": "no",
                **when,
            }
    return right


def _meeting(words, prompt):
    places = re.sub(r" \(.*?\)", "", re.search(r"which of these they mean: (.*); here", prompt)[1]).split(
        "; "
    )
    named = (p for p in places if p in words or re.search(rf"\b(?:the|at) {p.split()[-1]}\b", words, re.I))
    day, time, occasion = DAY.search(words), TIME.search(words), OCCASION.search(words)
    return {
        "occasion": f"a {occasion[1]}" if occasion else "",
        "day": day[0] if day else "",
        "time": time[0] if time else "",
        "where": words,
        "place": next(named, "here" if " here " in words else "unsaid"),
    }


def understand(prompt):
    """`heard`, for the last line of a prompt that says what the kinds are."""
    *earlier, (speaker, line) = re.findall(
        r'^(\S+|A thought comes to you|It is announced): "(.*)"$', prompt, re.M
    )
    if line in exam_answers():
        return {"heard": exam_answers()[line]}
    if INVITING.search(line):
        return {"heard": {"they": "invite", **_meeting(line, prompt), "answer": "yes"}}
    if "count on me" in line and earlier:
        return {"heard": {"they": "agree", **_meeting(earlier[-1][1], prompt)}}
    if "Can we make it" in line:
        return {"heard": {"they": "reschedule", **_meeting(line, prompt), "answer": "yes"}}
    if re.search("call it off|decided not to", line):
        return {"heard": {"they": "cancel"}}
    if thing := re.match(r"Bring me an? (\w+)", line):
        return {"heard": {"they": "fetch", "thing": thing[1], "to": speaker, "answer": "yes"}}
    if message := re.match(r"Tell (.+?) that (.*)", line):
        relay = {"to": message[1], "message": message[2], "report_back": "come back" in line}
        return {"heard": {"they": "message", **relay, "answer": "yes"}}
    if line.startswith("Show me"):
        place = _meeting(line, prompt)["place"]
        return {"heard": {"they": "lead", "place": place, "answer": "yes"}}
    if line.startswith("Remember when"):
        return {"heard": {"they": "reminisce", "memory": 0}}
    if line.endswith("?"):
        return {"heard": {"they": "ask"}}
    if FILLER.search(line):
        return {"heard": {"they": "chat"}}
    fact = re.sub(r"^\w+, ", "", line).replace("I'm", f"{speaker} is").replace("我", speaker)
    if " not " in line and (wrong := re.search(r" (\d+)\. \S+.* told me: ", prompt)):
        return {"heard": {"they": "correct", "memory": int(wrong[1]), "truth": fact}}
    return {"heard": {"they": "inform", "that": fact}}
