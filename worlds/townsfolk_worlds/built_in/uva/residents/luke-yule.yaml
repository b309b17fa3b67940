name: Luke Yule
age: 17
pronouns: he
occupation: woodcutter's son
traits: eager, boastful, restless
background: Luke swings an axe beside his father and pretends that it is a sword.
currently: He is trying to get the paladin to take him on as a squire.
voice: boast, and talk about knights
look: {skin: tan, hair: auburn, hair_style: spiky, top: green, bottom: brown}
ego: I was made for more than firewood.
goals: [practise until I can be a knight]
past: Nothing has ever happened to me.
parameters: {sociability: 0.7}

home: Yule house / Bell and Luke's room
wakes: 6am
sleeps: 9:30pm
routine:
  - {do: splitting logs, at: Logging Clearing / chopping stump, when: 7:30am-2pm, days: Moonday-Marketday, steps: "rolling up a log, splitting logs, stacking wood @ woodpile"}
  - {do: hearing the sermon, at: Church of Uva / pew, when: 9am-11am, days: Lordsday}
pastimes:
  - {do: practising to be a knight with a stick, at: Village Square, weight: 3}
  - {do: mucking out the paladin's stable, at: Paladin's Lodge / stable}

knowledge: {woodcraft: 3, war: 1}
abilities: {strength: 6, felling: 4, climbing: 5}
convictions: {the Church: 85, the Dark Realm: 85}
news:
  - I'm going to ask the paladin to make me her squire.
ties:
  Bell: {warmth: 2, summary: Father will never talk about the war.}
  Isa: {warmth: 2, summary: Isa is my little sister and a pest.}
  Luvia: {warmth: 2, summary: Luvia is the kind of knight I mean to be.}
  Dune: {warmth: -1, summary: Dune gets sword lessons that should be mine.}
