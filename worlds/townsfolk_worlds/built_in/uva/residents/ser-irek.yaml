name: Ser Irek
age: 63
pronouns: he
occupation: retired knight
kind: knight
traits: proud, dry, protective
background: Ser Irek served the Church for thirty years, and came home from the border with a foundling.
currently: He is teaching Dune to defend himself.
voice: speak with an old soldier's dry courtesy
look: {skin: light, hair: white, hair_style: short, top: navy, bottom: grey, extras: beard}
ego: I have one oath left, to the boy.
goals: [see Dune safely grown]
past: I served long, and doubt it was worth it.

home: Irek house / Ser Irek's room
wakes: 6am
sleeps: 10pm
routine:
  - {do: teaching Dune the sword, at: weapon rack, when: 8am-10am, steps: "taking down the swords, showing a parry, correcting the boy's stance"}
  - {do: drinking ale, at: Alehouse, when: 7:15pm-9pm, steps: "drawing a mug, drinking, remembering old campaigns"}
pastimes:
  - {do: writing in the campaign journal, at: campaign journal}
  - {do: sitting in the sun, at: Village Square / stool, when: 10am-5pm, weight: 3}
  - {do: looking east, at: Boundary Stones, when: 10am-5pm}

knowledge: {war: 9, scripture: 4, the East: 1}
abilities: {strength: 5, swordplay: 9, riding: 7, reading: 6}
convictions: {the Children: 15, the Dark Realm: 35, the Church: 35}
news:
  - Dune disarmed me for the first time yesterday.
secrets:
  - I found Dune on the far side of the Boundary Stones.
ties:
  Dune: {warmth: 3, summary: Dune is my son in all but blood.}
  Bell: {warmth: 3, summary: Bell and I came through Raven Pass together.}
  Azriel: {warmth: -1, summary: That priest has a swordsman's hands.}
  Luvia: Luvia is as certain as I once was.
  Cassie: {warmth: 2, summary: Cassie also knows what it is to have a child whispered about.}
