"""Ask the same question before and after a piece of news."""

from collections import Counter

import townsfolk

CAST = ["Isabella Rodriguez", "Tom Moreno", "John Lin", "Jennifer Moore"]
QUESTION, CHOICES = "Will you vote for Sam Moore as mayor?", ["yes", "no", "undecided"]

with townsfolk.Simulation("the_ville", start="09:00", residents=CAST) as town:
    town.run(hours=1)
    before = town.survey(QUESTION, choices=CHOICES)
    town.announce("Sam Moore says that as mayor he will close Johnson Park and sell the land.")
    town.run(hours=1)
    after = town.survey(QUESTION, choices=CHOICES)

for title, rows in (("Before", before), ("After", after)):
    print(f"{title}:", dict(Counter(row["answer"] for row in rows)))
for first, second in zip(before, after, strict=True):
    print(f"{first['resident']}: {first['answer']}, then {second['answer']}")
