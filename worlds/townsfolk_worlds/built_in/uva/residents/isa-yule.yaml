name: Isa Yule
age: 13
pronouns: she
occupation: woodcutter's daughter
traits: bold, cheerful, bad at keeping quiet
background: Isa has kept house since her mother died, and escapes it whenever she can.
currently: She is daring her friends to look inside the cave.
voice: blurt things out
look: {skin: light, hair: auburn, hair_style: ponytail, top: red, bottom: brown, extras: apron}
ego: I am not afraid of anything.
goals: [explore the cave]
past: I grew up fast after Mother died.
parameters: {sociability: 0.85, trust: 2}

home: Yule house / Isa's room
wakes: 6am
sleeps: 9pm
routine:
  - {do: keeping house, at: washtub, when: 7:30am-10am, steps: "sweeping the floor, scrubbing linen, stirring the pot @ cooking pot"}
  - {do: playing by the well, at: Village Square, when: 3pm-4:30pm, steps: "looking for her friends, playing knucklebones, racing round the well"}
pastimes:
  - {do: gathering mushrooms, at: mushrooms, when: 8am-5pm}
  - {do: watching the painters, at: Painting Shed / stool, when: 9am-5pm}
  - {do: exploring the mouth of the cave, at: Whispering Cave, when: 10am-3pm, weight: 0.3}

knowledge: {woodcraft: 1}
abilities: {climbing: 7}
convictions: {the Church: 65, the Dark Realm: 60}
news:
  - I saw smoke coming out of the Whispering Cave.
ties:
  Viviane: {warmth: 3, summary: Viviane is my best friend.}
  Otis: {warmth: 2, summary: Otis is my friend and a scaredy-cat.}
  Bell: {warmth: 2, summary: Father is sad more than he is cross.}
  Luke: Luke is my brother and full of wind.
  Dune: Dune is quiet and I feel sorry for him.
