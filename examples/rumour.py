"""Tell one resident something, and see who hears of it from whom."""

import townsfolk

CAST = ["Isabella Rodriguez", "Maria Lopez", "Klaus Mueller", "Tom Moreno", "Sam Moore", "Abigail Chen"]

with townsfolk.Simulation("the_ville", start="08:00", residents=CAST) as town:
    town.whisper("Isabella Rodriguez", "A famous film director is moving to town next week.")
    town.run(until="14:00")

(spread,) = town.recording.report("A film director is moving to town")["topics"]
for knower in spread["knowers"]:
    hour, minute = divmod(int(knower["time"] // 60), 60)
    how = f"heard from {knower['teller']}" if knower["teller"] else knower["origin"]
    print(f"{hour:02}:{minute:02} {knower['name']} ({how}): {knower['text']}")
print(f"{spread['knew_at_end']} of {spread['population']} know. Watch it with: townsfolk replay {town.name}")
