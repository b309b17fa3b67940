name: Luvia Catherine
age: 22
pronouns: she
occupation: paladin of the Holy Church
kind: knight
traits: devout, upright, unbending
background: Luvia patrols Uva on a white horse, and rides to Venus City each month to report.
currently: She is helping Father Leman with his register of families.
voice: speak formally, like a soldier giving a report
look: {skin: light, hair: blond, hair_style: ponytail, top: silver, bottom: white, extras: helmet}
ego: I am the shield of the faithful.
goals: [keep watch so no heresy takes root]
past: The Church raised me, and I owe it all.

home: Paladin's Lodge / quarters
wakes: 5:30am
sleeps: 9:30pm
routine:
  - {do: praying, at: Church of Uva / pew, when: 7am-8am}
  - {do: patrolling the border, at: Boundary Stones, when: 9am-11:30am, steps: "riding up to the stones, watching the mountains, looking for tracks"}
  - {do: keeping order in the square, at: Village Square, when: 2pm-4:30pm, steps: "riding into the square, watching the crowd, questioning passers-by"}
trips:
  - {do: away reporting in Venus City, at: West Road, dates: [14, 15, 16], emoji: 🐎}
pastimes:
  - {do: grooming the white horse, at: white horse, steps: "fetching hay @ haystack, brushing the horse, checking its shoes"}
  - {do: practising with the sword, at: weapon rack}
  - {do: reading the precepts, at: Book of Precepts}

knowledge: {scripture: 6, war: 3}
abilities: {reading: 6, strength: 7, riding: 9, swordplay: 8, arrest: 7}
convictions: {the Children: 95, the Dark Realm: 90, the Church: 95}
news:
  - I found fresh footprints near the Boundary Stones.
secrets:
  - I still have nightmares about the first man I took to the Tower.
ties:
  Azriel: {warmth: 2, summary: "Father Leman is a gentle village priest, and I am glad to help him."}
  Ser Irek: {warmth: 0, summary: Ser Irek was a great knight once but has grown lax.}
  Alix: {warmth: 0, summary: Alix the herb gatherer stands very straight for a peasant.}
  Jayne: {warmth: -1, summary: That Norma boy draws unholy beasts.}
