# A morning hour, twice. It takes minutes.
description: One resident is given a piece of news at the start of the day. Does it spread without memory?
world: the_ville
start: "08:00"
hours: 1
seeds: [0]
interventions:
  - {at: "08:00", resident: Isabella Rodriguez, whisper: A famous film director is moving to town next week.}
topics:
  - A film director is moving to town
conditions:
  full: {}
  no-memory: {without: memory}
