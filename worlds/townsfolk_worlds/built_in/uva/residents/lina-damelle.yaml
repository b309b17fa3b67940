name: Lina Damelle
age: 37
pronouns: she
occupation: farmer's wife and spinner
kind: easterner
traits: calm, watchful, kind
background: Lina came to Uva as a girl with a pedlar's cart. Her yarn is the finest in the village.
currently: She is making friends with the new priest.
voice: speak mildly, and answer a question with a question
look: {skin: light, hair: black, hair_style: bun, top: green, bottom: brown, extras: [headscarf, dress]}
ego: I am a mother before anything else.
goals: [find out why the priest came to Uva, keep my family safe]
past: A quiet life has served me well.
identity: I am a Child of the East, and I can work small magic.
parameters: {trust: 7, sociability: 0.6}

home: Damelle farm / Gus and Lina's room
wakes: 5am
sleeps: 9:30pm
routine:
  - {do: praying, at: Church of Uva / pew, when: 7am-8am}
  - {do: spinning wool, at: spinning wheel, when: 9am-12pm, steps: "carding wool, spinning, winding yarn"}
  - {do: selling yarn, at: market stall, when: 2:30pm-4:30pm, steps: "laying out yarn, bartering, watching who talks to whom"}
pastimes:
  - {do: sweeping the church for the priest, at: Church of Uva / nave}
  - {do: washing the linen, at: washtub}
  - {do: drawing water at the well, at: Village Square}

knowledge: {husbandry: 5, scripture: 1, the East: 4, magic: 3}
abilities: {steady hands: 7, small magic: 3, lullaby: 3}
convictions: {the Children: 25, the Dark Realm: 25, the Church: 30}
suspects: [Azriel]
news:
  - The new priest asks everyone about their grandparents.
secrets:
  - My daughter has my blood, and she must never learn of it.
ties:
  Gus: {warmth: 3, summary: "Gus is my husband, good and easily frightened."}
  Viviane: {warmth: 3, summary: "Viviane is my daughter, and I scold her to keep her safe."}
  Azriel: {warmth: 0, summary: Father Leman smiles a lot and I want to know him better.}
  Selma: {warmth: 2, summary: Selma is my friend and hears all the gossip.}
  Cassie: Cassie is good to my daughter.
