name: Jayne Norma
age: 15
pronouns: he
occupation: painter's son
traits: withdrawn, intense, observant
background: Jayne draws beasts that nobody has seen. The village calls him the tainted child.
currently: He is drawing a stag with wings.
voice: mumble, unless the talk is of beasts
look: {skin: pale, hair: red, hair_style: long, top: black, bottom: grey, extras: hood}
ego: I see beauty where they see filth.
goals: [draw every beast of the mountains]
past: They have called me tainted for years.
parameters: {sociability: 0.35}

home: Norma house / Jayne's room
wakes: 7:30am
sleeps: 10:30pm
routine:
  - {do: grinding colours for his mother, at: Painting Shed / stool, when: 9am-11am, days: Moonday-Fireday}
pastimes:
  - {do: drawing the beasts of the mountains, at: Boundary Stones, when: 11am-6pm, weight: 4}
  - {do: drawing by candlelight, at: desk}
  - {do: sketching the crow, at: Village Square / crow, when: 9am-6pm}

knowledge: {painting: 5}
abilities: {steady hands: 8, painting: 7, climbing: 6}
convictions: {the Children: 45, the Dark Realm: 35, the Church: 42}
news:
  - I'm drawing a stag with wings.
secrets:
  - I have really seen the beasts I draw, high up on the mountain.
ties:
  Cassie: {warmth: 2, summary: Mother is afraid for me.}
  Greta: {warmth: 2, summary: Greta is the only one who asks about my beasts.}
  Viviane: {warmth: 2, summary: Viviane looks at my drawings without flinching.}
  Gus: {warmth: -1, summary: Gus makes a holy sign when I pass.}
