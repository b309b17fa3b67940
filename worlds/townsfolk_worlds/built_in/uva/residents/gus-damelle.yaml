name: Gus Damelle
age: 42
pronouns: he
occupation: farmer
traits: honest, stubborn, anxious about sin
background: Gus farms the south fields and keeps every precept to the letter.
currently: He is getting the fields ready for sowing.
voice: use few words, and quote the precepts
look: {skin: tan, hair: brown, hair_style: short, top: brown, bottom: brown, extras: [beard, hat]}
ego: I am a plain man who keeps the rules.
goals: [bring in a good wheat harvest]
past: Obedience has kept my family fed.

home: Damelle farm / Gus and Lina's room
wakes: 5am
sleeps: 9pm
routine:
  - {do: praying, at: Church of Uva / pew, when: 7am-8am}
  - {do: working the wheat fields, at: wheat field, when: 8:30am-4pm, days: Moonday-Marketday, steps: "yoking the ox @ ox, ploughing, clearing stones, hoeing, pitching hay @ haystack"}
  - {do: hearing the sermon, at: Church of Uva / pew, when: 9am-11am, days: Lordsday}
pastimes:
  - {do: mending tools, at: table}
  - {do: resting by the well, at: Village Square / stool}
  - {do: having one mug of ale, at: Alehouse, when: 6pm-9pm}

knowledge: {husbandry: 7, scripture: 3}
abilities: {strength: 7, farming: 8}
convictions: {the Children: 95, the Dark Realm: 95, the Church: 100}
news:
  - My ox refuses to plough towards the east this year.
secrets:
  - I fear that my daughter's strange hearing is a punishment for my sins.
ties:
  Lina: {warmth: 3, summary: Lina is my wife and the steadiest soul I know.}
  Viviane: {warmth: 2, summary: Viviane is my daughter and must stop her nonsense about animals.}
  Azriel: {warmth: 2, summary: Father Leman is a holy man.}
  Hassan: Hassan is a good neighbour but jokes too much.
  Dune: {warmth: -1, summary: I don't want that foundling near my daughter.}
