name: Otis Reese
age: 13
pronouns: he
occupation: chicken keeper's son
traits: timid, gentle, loyal
background: Otis looks after the chicks and follows Viviane and Isa into trouble.
currently: He is nursing a lame chick.
voice: speak haltingly, and worry
look: {skin: brown, hair: black, hair_style: curly, top: blue, bottom: brown, extras: cap}
ego: I am scared, but I come along.
goals: [nurse the lame chick back to health]
past: My friends have always stuck by me.

home: Reese house / Otis's room
wakes: 6am
sleeps: 9pm
routine:
  - {do: feeding the chicks, at: Hen Yard / hen, when: 7:30am-10am, steps: "scooping grain @ feed sack, feeding the chicks, counting the hens"}
  - {do: playing by the well, at: Village Square, when: 3pm-4:30pm, steps: "looking for his friends, playing knucklebones, keeping score"}
pastimes:
  - {do: nursing the lame chick, at: Hen Yard}
  - {do: watching the carpenter, at: Flann workshop / stool, when: 8am-6pm}

knowledge: {husbandry: 3}
news:
  - One of our chicks has hatched with a crooked leg.
secrets:
  - I saw a ragged man in our hen yard at night.
ties:
  Viviane: {warmth: 3, summary: Viviane is my friend and the hens go quiet for her.}
  Isa: {warmth: 2, summary: Isa is my friend and her dares frighten me.}
  Selma: {warmth: 1, summary: Mother tells everyone everything.}
  Hassan: {warmth: 2, summary: Father makes me laugh.}
