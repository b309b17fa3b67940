name: Hassan Reese
age: 43
pronouns: he
occupation: chicken keeper
traits: easygoing, joking, shrewd
background: Hassan has a name for every hen and brews the village's ale.
currently: He is brewing a new barrel for Marketday.
voice: make a joke of everything
look: {skin: brown, hair: black, hair_style: bald, top: cream, bottom: brown, extras: [beard, apron]}
ego: I am happiest when others laugh.
goals: [brew the best ale in the borderlands]
past: Hens and ale have been enough for me.
parameters: {sociability: 0.75}

home: Reese house / Selma and Hassan's room
works_at: Alehouse
wakes: 6am
sleeps: 10:30pm
routine:
  - {do: tending the hens, at: Hen Yard / hen, when: 7am-11:30am, steps: "scooping grain @ feed sack, feeding the hens, gathering eggs, mending the fence"}
  - {do: pouring ale, at: Alehouse, when: 7pm-9:45pm, steps: "tapping the barrel, pouring ale, telling a tall tale"}
pastimes:
  - {do: brewing ale, at: cooking pot}
  - {do: resting by the well, at: Village Square / stool}

knowledge: {husbandry: 6}
abilities: {strength: 5}
convictions: {the Church: 55, the Children: 60}
news:
  - I'm having an ale tasting at the Alehouse on Marketday from 7 pm to 9 pm.
secrets:
  - I leave the hen yard unlatched so that the man in the cave can eat.
ties:
  Selma: {warmth: 3, summary: Selma is my wife and could not keep a secret in a locked box.}
  Otis: {warmth: 2, summary: Otis is my son and good with the chicks.}
  Bell: {warmth: 2, summary: Bell is my quietest customer and an old friend.}
  Gus: Gus needs to laugh more.
