"""Heads for the nearest resident and asks for the news: python examples/bot.py ws://localhost:8000/ws"""

import math
import random
import sys
import time

import msgpack
from websockets.sync.client import connect

name, bodies = f"Bot{random.randrange(100_000)}", {}

with connect(sys.argv[1]) as town:
    town.send(msgpack.packb({"t": "join", "name": name}))
    for message in map(msgpack.unpackb, town):
        for part in message.get("parts", []):
            for body in part.get("bodies", []):
                bodies.setdefault(body["id"], {}).update(body)
            for event in part.get("events", []):
                if event["kind"] == "line" and name in event["who"][1:]:
                    print(f"{event['who'][0]}: {event['text']}")
                    town.send(msgpack.packb({"t": "leave"}))
        if message["t"] in ("left", "refused"):
            sys.exit(None if message["code"] == "left" else message["text"])
        if message["t"] in ("joined", "ack"):
            x, y = message["tile"]
            free = [body for body in bodies.values() if body["state"] == "busy" and not body["player"]]
            goal = min(free, key=lambda body: math.dist(body["tile"], (x, y)), default=None)
            dx, dy = (goal["tile"][0] - x, goal["tile"][1] - y) if goal else (9, 9)
            if abs(dx) + abs(dy) <= 2:
                town.send(msgpack.packb({"t": "say", "to": goal["name"], "text": "What is the news?"}))
            else:
                time.sleep(0.2)
                ways = ["left"] * -dx + ["right"] * dx + ["up"] * -dy + ["down"] * dy
                ways = random.choice([ways, ways, ["left", "right", "up", "down"]])  # It knows no map.
                town.send(msgpack.packb({"t": "step", "n": 0, "facing": random.choice(ways)}))
