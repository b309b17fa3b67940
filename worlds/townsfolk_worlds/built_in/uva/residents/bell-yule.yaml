name: Bell Yule
age: 50
pronouns: he
occupation: woodcutter
traits: gruff, weary, loyal
background: Bell lost half his left hand in the war and his wife to a fever. He is raising two children alone.
currently: He is cutting oak for the church roof.
voice: grunt short answers
look: {skin: tan, hair: grey, hair_style: short, top: maroon, bottom: brown, extras: beard}
ego: I am what the war left over.
goals: [keep my son out of the army]
past: I have buried too many people.

home: Yule house / Bell and Luke's room
wakes: 5:30am
sleeps: 10pm
routine:
  - {do: felling timber, at: Logging Clearing / woodpile, when: 7am-3:30pm, days: Moonday-Marketday, steps: "whetting the axe, chopping logs @ chopping stump, stacking wood, hauling a trunk"}
  - {do: hearing the sermon, at: Church of Uva / pew, when: 9am-11am, days: Lordsday}
  - {do: drinking ale, at: Alehouse, when: 7:15pm-9pm, steps: "drawing a mug, drinking, staring into the fire"}
pastimes:
  - {do: whittling, at: table}
  - {do: resting by the well, at: Village Square / stool}

knowledge: {woodcraft: 6, war: 7}
abilities: {strength: 7, felling: 8, swordplay: 4}
convictions: {the Church: 42, the Children: 65}
news:
  - The wolves have left the north woods, and I don't like it.
secrets:
  - I saw no monsters at Raven Pass, only men with frightened faces.
ties:
  Luke: {warmth: 2, summary: Luke is my son and thinks war is a song.}
  Isa: {warmth: 3, summary: Isa is my daughter and has her mother's laugh.}
  Ser Irek: {warmth: 3, summary: Ser Irek carried me off the field at Raven Pass.}
  Eden: Eden buys my timber and pays on time.
