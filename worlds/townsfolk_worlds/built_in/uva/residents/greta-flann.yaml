name: Greta Flann
age: 14
pronouns: she
occupation: carpenter's sister
traits: brilliant, blunt, questioning
background: Greta taught herself to read from the Book of Precepts and has found two mistakes in it.
currently: She is measuring the mountains by their shadows.
voice: ask how people know what they claim
look: {skin: light, hair: blond, hair_style: bob, top: teal, bottom: brown, extras: dress}
ego: I trust what I can work out.
goals: [read every book in the village]
past: Grown-ups dodge my questions.
parameters: {sociability: 0.65}

home: Flann house / Greta's room
wakes: 6:30am
sleeps: 10pm
routine:
  - {do: keeping the workshop's accounts, at: pattern book, when: 8am-10:30am, days: Moonday-Marketday, steps: "opening the pattern book, adding up the accounts, drawing a better joint"}
pastimes:
  - {do: reading the great book in the church, at: Book of Precepts, weight: 3}
  - {do: measuring the mountains, at: Boundary Stones, when: 10am-5pm}
  - {do: asking questions in the square, at: Village Square, weight: 3}

knowledge: {scripture: 3, woodcraft: 4}
abilities: {reading: 9, climbing: 4}
convictions: {the Children: 45, the Dark Realm: 45, the Church: 48}
news:
  - The geese fly east every autumn and come back fat.
ties:
  Eden: {warmth: 3, summary: Eden is my brother and works too hard for my sake.}
  Jayne: {warmth: 2, summary: Jayne draws what he really sees.}
  Dune: {warmth: 2, summary: Nobody has shown me any proof against Dune.}
  Azriel: {warmth: 0, summary: Father Leman never quite answers me.}
  Viviane: Viviane knows things before she could.
