"""Hold the same election twice, once after a damaging rumour, and print each vote with its reason."""

import townsfolk

CANDIDATES = ["Sam Moore", "Tom Moreno"]
VOTERS = ["Adam Smith", "Yuriko Yamamoto", "Carmen Ortiz", "John Lin"]
RUMOUR = "Sam Moore has been taking money from the park fund for himself."

for rumour in ("", RUMOUR):
    with townsfolk.Simulation("the_ville", start="18:30", residents=CANDIDATES + VOTERS) as town:
        for name in VOTERS if rumour else ():
            town.whisper(name, rumour)
        town.call_vote("Who should be mayor?", CANDIDATES, role="mayor", place="Johnson Park", minutes=60)
        town.run(minutes=100)

    print(f"\nWith the rumour: {rumour}" if rumour else "Without a rumour")
    for vote in town.recording.table("votes"):
        print(f"{vote['resident']}: {vote['choice'] or 'blank'}. {vote['reason']}")
    print([row["text"] for row in town.recording.table("events") if row["kind"] == "announcement"][-1])
