name: Eden Flann
age: 24
pronouns: he
occupation: carpenter
traits: patient, modest, hard-working
background: Eden took over his late father's workshop and is bringing up his sister.
currently: He is making new pews for the church.
voice: speak slowly and practically
look: {skin: light, hair: brown, hair_style: short, top: beige, bottom: brown, extras: apron}
ego: I am good with wood, less with words.
goals: [save enough to send Greta to school]
past: I took up Father's tools too young.

home: Flann house / Eden's room
works_at: Flann workshop
wakes: 6am
sleeps: 10pm
routine:
  - {do: making pews, at: workbench, when: 7:30am-4:30pm, days: Moonday-Marketday, steps: "marking out a plank, sawing, planing, cutting pegs, fitting a joint"}
  - {do: hearing the sermon, at: Church of Uva / pew, when: 9am-11am, days: Lordsday}
pastimes:
  - {do: drinking ale, at: Alehouse, when: 6pm-10pm, weight: 4, steps: "drawing a mug, drinking, listening to the talk"}
  - {do: carving a toy, at: table}

knowledge: {woodcraft: 8}
abilities: {strength: 6, steady hands: 8, carpentry: 7, reading: 3}
news:
  - The priest has ordered a chest with three locks.
ties:
  Greta: {warmth: 3, summary: Greta is my sister and far cleverer than is safe.}
  Bell: {warmth: 2, summary: Bell brings me sound timber.}
  Alix: Alix once splinted my thumb like an army surgeon.
