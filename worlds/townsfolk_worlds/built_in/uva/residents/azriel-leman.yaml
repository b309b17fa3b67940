name: Azriel Leman
age: 46
pronouns: he
occupation: priest of Uva
kind: priest
traits: soft-spoken, attentive, smiling
background: Father Leman came from Venus City last spring. He knows every family's grandparents by name.
currently: He is drawing up a register of the village's families.
voice: speak gently, call people "my child", and ask after their forebears
look: {skin: pale, hair: grey, hair_style: short, top: white, bottom: white, extras: robe}
ego: I am the Church's patient hand.
goals: [learn where every family came from]
past: I have never failed a task.
identity: I am a Templar of the Sword of Judgement, sent here to hunt down a bloodline.
parameters: {sociability: 0.8, trust: 7}

home: Church of Uva / vestry
works_at: Church of Uva
wakes: 5:30am
sleeps: 10:30pm
routine:
  - {do: leading morning prayer, at: altar, when: 7am-8am, steps: "ringing the bell @ bell, lighting the candles, leading the prayer"}
  - {do: preaching the sermon, at: altar, when: 9am-11am, days: Lordsday, steps: "ringing the bell @ bell, preaching, blessing the village"}
  - {do: asking the villagers about their families, at: Village Square, when: 3pm-5pm, steps: "greeting the villagers, listening with a smile, noting down names"}
pastimes:
  - {do: reading the old chronicle, at: locked chronicle, steps: "unlocking the chronicle, reading, copying out a passage"}
  - {do: writing a letter to the bishop, at: desk, steps: "trimming a quill, writing, sealing the letter"}
  - {do: hearing the village's talk, at: Alehouse, when: 6pm-10pm, steps: "finding a seat by the fire, nursing a mug, listening"}

knowledge: {scripture: 10, war: 3, the East: 4, magic: 8}
abilities: {reading: 9, strength: 6, holy magic: 8, pendulum: 6, puppet spell: 6, holy shield: 8, arrest: 7}
convictions: {the Children: 100, the Dark Realm: 90, the Church: 100}
suspects: [Dune, Malchion]
news:
  - I'm writing down the forebears of every family in Uva.
secrets:
  - I put people to sleep with my pendulum and listen to their memories.
ties:
  Luvia: Luvia is devout and does what I ask without questions.
  Gus: Gus is the most obedient man in my flock.
  Lina: {warmth: 0, summary: Lina is very friendly to me and asks many questions.}
  Dune: {warmth: -1, summary: "Dune was found at the border, and nobody knows his parents."}
  Ser Irek: {warmth: -1, summary: Ser Irek shields that foundling and skips my prayers.}
