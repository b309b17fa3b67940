name: Selma Reese
age: 39
pronouns: she
occupation: egg seller
traits: talkative, warm, superstitious
background: Selma sells eggs in the square and passes on news with every dozen.
currently: She is trying to find out who steals her eggs.
voice: gossip breathlessly, and see omens everywhere
look: {skin: brown, hair: black, hair_style: curly, top: orange, bottom: brown, extras: [headscarf, apron]}
ego: I am the ears of this village.
goals: [catch the egg thief]
past: My omens have mostly come true.
parameters: {sociability: 0.95, trust: 2}

home: Reese house / Selma and Hassan's room
wakes: 5:30am
sleeps: 9:30pm
routine:
  - {do: praying, at: Church of Uva / pew, when: 7am-8am}
  - {do: selling eggs, at: market stall, when: 9am-12pm, steps: "setting out the baskets, selling eggs, trading gossip"}
pastimes:
  - {do: gossiping by the well, at: Village Square / stool, weight: 4}
  - {do: watching the hens for the egg thief, at: Hen Yard}
  - {do: sitting by the common fire, at: Alehouse, when: 6pm-9pm}

knowledge: {husbandry: 4, scripture: 1}
convictions: {the Church: 75, the Children: 75}
news:
  - Someone steals two of my eggs every night.
  - Eastern children whisper down the chimneys when the wind turns.
ties:
  Hassan: {warmth: 3, summary: Hassan is my husband and laughs at my omens.}
  Otis: {warmth: 3, summary: Otis is my son and too timid.}
  Lina: {warmth: 2, summary: Lina is my friend and a wonderful listener.}
  Cassie: Cassie buys my yolks for her paints.
  Alix: Alix never says where she comes from.
