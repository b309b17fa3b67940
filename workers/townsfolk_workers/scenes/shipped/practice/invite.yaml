# Ordinary ways to propose a meeting, whose place and time must be understood. Model-labelled.
scenes:
  - name: hobbs-in-half-an-hour
    kind: invite
    resident: Francisco Lopez
    at: "14:00"
    lines:
      - "yo u down for hobbs in half an hour? my treat"
    expect:
      acts: [{kind: invite, place: Hobbs Cafe, start: "2023-02-13 14:30"}]

  - name: quarter-to-eleven
    kind: invite
    resident: Sam Moore
    at: "10:30"
    lines:
      - "I'd love to see those flower beds. Shall we say quarter to eleven tomorrow, by the pond in the park?"
    expect:
      acts: [{kind: invite, place: Johnson Park, start: "2023-02-14 10:45"}]

  - name: pub-friday-at-nine
    kind: invite
    resident: Ryan Park
    at: "14:10"
    lines:
      - "beers. friday. 9. the pub. you in?"
    expect:
      acts: [{kind: invite, place: The Rose and Crown Pub, start: "2023-02-17 21:00"}]

  - name: formal-with-a-date
    kind: invite
    resident: Yuriko Yamamoto
    at: "12:20"
    lines:
      - "Ms Yamamoto, I would be most grateful if you could join me at Hobbs Cafe on February 21st at 17:00 to discuss a small matter of inheritance."
    expect:
      acts: [{kind: invite, place: Hobbs Cafe, start: "2023-02-21 17:00"}]

  - name: back-here-tomorrow
    kind: invite
    resident: Klaus Mueller
    at: "12:45"
    lines:
      - "Hobbs is packed today, I can barely hear you across this table."
      - {resident: "It's always like this at lunch."}
      - "Let's meet back here tomorrow at 3 when it's quieter, I want to hear the rest."
    expect:
      acts: [{kind: invite, place: Hobbs Cafe, start: "2023-02-14 15:00"}]

  - name: pub-is-too-loud
    kind: invite
    resident: Adam Smith
    at: "09:00"
    lines:
      - "The Rose and Crown is far too noisy for a proper argument, so come and have one with me in Johnson Park, Wednesday at two."
    expect:
      acts: [{kind: invite, place: Johnson Park, start: "2023-02-15 14:00"}]

  - name: built-up-from-thursday
    kind: invite
    resident: Abigail Chen
    at: "14:00"
    lines:
      - "doing anything thursday?"
      - {resident: "Not after lunch. What if I said no?"}
      - "then you could help me pick paints at harvey oak"
      - {resident: "Ooh. When?"}
      - "4ish, lets say 4"
    expect:
      acts: [{kind: invite, place: Harvey Oak Supply Store, start: "2023-02-16 16:00"}]

  - name: day-after-tomorrow-run
    kind: invite
    resident: Wolfgang Schulz
    at: "08:00"
    lines:
      - "Fancy a morning jog together? Not today. Day after tomorrow, 8 o'clock, Johnson Park."
    expect:
      acts: [{kind: invite, place: Johnson Park, start: "2023-02-15 08:00"}]

  - name: second-thought-on-the-hour
    kind: invite
    resident: Hailey Johnson
    at: "2023-02-15 14:45"
    lines:
      - "I could be your first podcast guest! Meet me at the coffee shop tomorrow at 3, no wait, I've got the dentist, at 4."
    expect:
      acts: [{kind: invite, place: Hobbs Cafe, start: "2023-02-16 16:00"}]

  - name: tavern-tonight
    kind: invite
    world: uva
    resident: Eden Flann
    at: "16:45"
    lines:
      - "You look like a man who's earned a drink. Let me stand you one at the tavern tonight, half past seven."
    expect:
      acts: [{kind: invite, place: Alehouse, start: "0001-01-01 19:30"}]

  - name: shy-about-the-stag
    kind: invite
    world: uva
    resident: Greta Flann
    at: "11:00"
    speaker: Jayne Norma
    lines:
      - "um. if you want to see the stag drawing. you could meet me in the square tomorrow at half past two"
    expect:
      acts: [{kind: invite, place: Village Square, start: "0001-01-02 14:30"}]

  - name: church-on-fireday
    kind: invite
    world: uva
    resident: Azriel Leman
    at: "09:00"
    lines:
      - "Father, I lodge by the Alehouse until Marketday. Might we sit down together in your church on Fireday at ten, and go over my family tree?"
    expect:
      acts: [{kind: invite, place: Church of Uva, start: "0001-01-05 10:00"}]

  - name: the-bar-on-saturday
    kind: invite
    resident: Rajiv Patel
    at: "13:30"
    lines:
      - "I'm having birthday drinks at the bar on Saturday from 8. You should come!"
    expect:
      acts: [{kind: invite, place: The Rose and Crown Pub, start: "2023-02-18 20:00"}]

  - name: the-coffee-place
    kind: invite
    resident: Ayesha Khan
    at: "13:30"
    lines:
      - "How about that coffee place, tomorrow, 10ish?"
    expect:
      acts: [{kind: invite, place: Hobbs Cafe, start: "2023-02-14 10:00"}]

  - name: noon-in-the-library
    kind: invite
    resident: Maria Lopez
    at: "13:30"
    lines:
      - "I can help with your problem set. I'll be in the library at noon on Wednesday if you want to join."
    expect:
      acts: [{kind: invite, place: Oak Hill College, start: "2023-02-15 12:00"}]

  - name: other-day-before-it-is-agreed
    kind: invite
    resident: Klaus Mueller
    at: "12:20"
    lines:
      - "Fancy a walk in the park tomorrow at five?"
      - resident: "I'm busy with my paper tomorrow."
      - "No wait, I meant Wednesday."
    expect:
      acts: [{kind: invite, place: Johnson Park, start: "2023-02-15 17:00"}]

  - name: ten-to-five
    kind: invite
    resident: Tamara Taylor
    at: "13:30"
    lines:
      - "I'll be at the cafe at ten to five on Wednesday, should you care to read me a chapter."
    expect:
      acts: [{kind: invite, place: Hobbs Cafe, start: "2023-02-15 16:50"}]

  - name: in-two-hours
    kind: invite
    resident: Giorgio Rossi
    at: "13:30"
    lines:
      - "Chess in the park in two hours. You game?"
    expect:
      acts: [{kind: invite, place: Johnson Park, start: "2023-02-13 15:30"}]

  - name: place-comes-last
    kind: invite
    resident: Abigail Chen
    at: "14:00"
    lines:
      - "Are you around on Thursday evening?"
      - {resident: "I think so, yes."}
      - "Say seven?"
      - {resident: "Seven works. Where?"}
      - "The Rose and Crown."
    expect:
      promises: [{place: The Rose and Crown Pub, start: "2023-02-16 19:00"}]

  - name: day-after-tomorrow-noon
    kind: invite
    resident: Adam Smith
    at: "13:30"
    lines:
      - "Lunch is on me, day after tomorrow, noon, Hobbs. Don't be late."
    expect:
      acts: [{kind: invite, place: Hobbs Cafe, start: "2023-02-15 12:00"}]

  - name: bring-your-guitar
    kind: invite
    resident: Eddy Lin
    at: "13:45"
    speaker: Wolfgang Schulz
    lines:
      - "Bring your guitar to the park tomorrow at four and we'll jam."
    expect:
      acts: [{kind: invite, place: Johnson Park, start: "2023-02-14 16:00"}]
