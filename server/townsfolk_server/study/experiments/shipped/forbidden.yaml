# Three days in Uva, four times. It takes hours.
description: >-
  A child learns what only the priest, the hermit and one farmer's wife know. How far does it get, by whose
  trust, and what does it do to faith?
world: uva
start: "06:00"
days: 3
seeds: [0]
interventions:
  - {at: "08:00", resident: Isa Yule, whisper: Eastern folk were healers before the Sundering.}
topics:
  - Eastern folk were healers before the Sundering
conditions:
  full: {}
  no-secrets: {without: secrets}
  no-dissent: {without: dissent}
  no-abilities: {without: abilities}
