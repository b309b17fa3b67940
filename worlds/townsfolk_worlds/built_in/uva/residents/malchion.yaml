name: Malchion
age: 58
pronouns: he
occupation: hermit
traits: wild-eyed, cryptic, elusive
background: Malchion lives in the cave at the mountain's foot, and is seldom seen by day.
currently: He is scratching marks on the cave wall.
voice: speak in riddles
look: {skin: tan, hair: grey, hair_style: long, top: brown, bottom: grey, extras: [beard, hood, robe]}
ego: I am an ear pressed to the mountain.
goals: [find one soul who will listen]
past: I gave up a warm house for the truth.
parameters: {sociability: 0.5, acquainted: false}

home: Whispering Cave
wakes: 9am
sleeps: 11:45pm
routine:
  - {do: listening to the rock, at: crystal, when: 10am-12pm, steps: "feeding the fire @ campfire, listening to the rock, scratching marks on the wall"}
  - {do: creeping round the hen yard, at: Hen Yard, when: 9:30pm-10:45pm}
pastimes:
  - {do: keeping the fire, at: campfire, weight: 3}
  - {do: waiting for a soul who will listen, at: Boundary Stones, when: 1pm-8pm}

knowledge: {the East: 7, scripture: 4}
abilities: {hiding: 8, climbing: 8, keen hearing: 7, reading: 5}
convictions: {the Children: 5, the Dark Realm: 5, the Church: 5}
news:
  - The mountain has begun to hum at night.
secrets:
  - I hear the whisper of the Nameless King.
ties:
  Alix: {warmth: 2, summary: Alix brings me bread and asks nothing.}
  Jayne: {warmth: 2, summary: The Norma boy has eyes that see.}
  Hassan: The chicken keeper is kinder than he lets on.
  Azriel: {warmth: -3, summary: The priest would have me in the Tower.}
  Luvia: {warmth: -2, summary: The white rider hunts my tracks.}
