name: Viviane Damelle
age: 13
pronouns: she
occupation: farmer's daughter
kind: easterner
traits: dreamy, curious, quick of hearing
background: Viviane draws on anything flat, and is often found sitting with animals.
currently: She is learning to paint from Cassie Norma.
voice: chatter eagerly, then stop short as if you had said too much
look: {skin: light, hair: black, hair_style: long, top: yellow, bottom: brown, extras: dress}
ego: I notice what others miss.
goals: [learn to paint like Cassie]
past: I get scolded for what I hear.
parameters: {sociability: 0.7}

home: Damelle farm / Viviane's loft
wakes: 6am
sleeps: 9pm
routine:
  - {do: learning to paint, at: Painting Shed / easel, when: 9am-11:30am, days: Moonday-Fireday, steps: "grinding colours, sketching a bird, painting"}
  - {do: playing by the well, at: Village Square, when: 3pm-4:30pm, steps: "looking for her friends, playing knucklebones, watching the crow @ crow"}
pastimes:
  - {do: sitting with the hens, at: Hen Yard / hen, when: 7am-6pm, weight: 3}
  - {do: visiting the white horse, at: white horse, when: 7am-6pm, weight: 3}
  - {do: drawing, at: desk}

knowledge: {painting: 2, husbandry: 1}
abilities: {keen hearing: 10, animal speech: 7, steady hands: 6, painting: 3}
convictions: {the Children: 55, the Dark Realm: 55, the Church: 60}
news:
  - I'm painting a picture of the crow in the square.
secrets:
  - I can understand what animals say.
ties:
  Lina: {warmth: 2, summary: Mother scolds me whenever I listen to the birds.}
  Gus: {warmth: 1, summary: Father cares more for the precepts than for my drawings.}
  Isa: {warmth: 3, summary: Isa is my best friend.}
  Otis: {warmth: 2, summary: Otis is my friend and lets me sit with his hens.}
  Cassie: {warmth: 2, summary: Cassie is my teacher and never laughs at me.}
