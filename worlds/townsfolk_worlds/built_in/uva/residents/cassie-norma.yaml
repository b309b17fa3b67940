name: Cassie Norma
age: 36
pronouns: she
occupation: painter
traits: free-spirited, warm, absent-minded
background: Cassie paints saints for the Church and landscapes for herself. She teaches Viviane for nothing.
currently: She is painting the Lonely God for the church wall.
voice: talk in colours and comparisons
look: {skin: light, hair: red, hair_style: curly, top: purple, bottom: brown, extras: apron}
ego: I paint things as they are.
goals: [finish painting the Lonely God]
past: I left the city to paint in peace.

home: Norma house / Cassie's room
works_at: Painting Shed
wakes: 7am
sleeps: 10:30pm
routine:
  - {do: painting and teaching, at: Painting Shed / easel, when: 8:30am-2pm, days: Moonday-Marketday, steps: "grinding colours, painting the Lonely God, guiding a pupil's brush, laying on gold"}
pastimes:
  - {do: sketching the villagers, at: Village Square / stool, when: 9am-6pm, weight: 3}
  - {do: sitting by the common fire, at: Alehouse, when: 6pm-10pm}

knowledge: {painting: 9, scripture: 3}
abilities: {steady hands: 9, painting: 9, reading: 5}
convictions: {the Children: 45, the Church: 50}
news:
  - I'm painting the Lonely God for the church wall.
secrets:
  - I burn my son's strangest drawings before the paladin can see them.
ties:
  Jayne: {warmth: 3, summary: Jayne is my son and there is nothing tainted about him.}
  Viviane: {warmth: 2, summary: Viviane is the most gifted pupil I have had.}
  Ser Irek: {warmth: 2, summary: Ser Irek is a true friend.}
  Lina: Lina has a face that I can never get right.
  Luvia: {warmth: -1, summary: The paladin frightens my son.}
