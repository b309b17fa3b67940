name: Dune Irek
age: 12
pronouns: he
occupation: knight's foster son
traits: quiet, wary, earnest
background: Dune was found at the border as a baby. People lower their voices when he passes.
currently: He is trying to make a friend.
voice: say little, and very politely
look: {skin: pale, hair: white, hair_style: spiky, top: grey, bottom: black, extras: scarf}
ego: I am the one they whisper about.
goals: [make a friend in the square]
past: Only Ser Irek has ever stood up for me.
parameters: {sociability: 0.35}

home: Irek house / Dune's room
wakes: 6:30am
sleeps: 9pm
routine:
  - {do: learning the sword, at: weapon rack, when: 8am-10am, steps: "fetching the wooden sword, parrying, practising footwork"}
pastimes:
  - {do: hoping for a friend in the square, at: Village Square, when: 10am-6pm, weight: 4}
  - {do: reading about old battles, at: campaign journal}
  - {do: climbing on the rocks, at: Boundary Stones, when: 10am-5pm, weight: 1}

knowledge: {war: 2}
abilities: {strength: 3, swordplay: 3, climbing: 6, reading: 4}
convictions: {the Children: 50, the Church: 50}
news:
  - I'm learning to fight with a wooden sword.
secrets:
  - I sometimes dream of a song in a language nobody here speaks.
ties:
  Ser Irek: {warmth: 3, summary: Ser Irek took me in and I call him Father.}
  Greta: {warmth: 2, summary: Greta talks to me like anyone else.}
  Azriel: {warmth: -1, summary: The priest watches me.}
  Luke: {warmth: -1, summary: Luke calls me names.}
