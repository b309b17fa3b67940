# Ordinary ways to propose a meeting, whose place and time must be understood. Model-labelled.
scenes:
  - name: ducks-in-forty-five
    kind: invite
    resident: Jennifer Moore
    at: "10:15"
    lines:
      - "im gonna go feed the ducks at the park in 45 min, wanna come with"
    expect:
      acts: [{kind: invite, place: Johnson Park, start: "2023-02-13 11:00"}]

  - name: pint-at-ten-past
    kind: invite
    resident: Rajiv Patel
    at: "15:00"
    lines:
      - "Could I tempt you to a pint at the Rose & Crown on Thursday? Ten past eight, once I've shut my laptop."
    expect:
      acts: [{kind: invite, place: The Rose and Crown Pub, start: "2023-02-16 20:10"}]

  - name: after-the-pharmacy-errand
    kind: invite
    resident: Tamara Taylor
    at: "09:15"
    lines:
      - "I have to pick up a prescription at the Willows first, but how about you and I get cake at Hobbs at 2:30?"
    expect:
      acts: [{kind: invite, place: Hobbs Cafe, start: "2023-02-13 14:30"}]

  - name: chess-piece-by-piece
    kind: invite
    resident: Giorgio Rossi
    at: "13:00"
    lines:
      - "Do you play chess? I'd love a game on Saturday."
      - {resident: "I do, and I win 71 percent of the time. Where?"}
      - "The college library has good tables."
      - {resident: "Acceptable. At what hour?"}
      - "3 would suit me"
    expect:
      acts: [{kind: invite, place: Oak Hill College, start: "2023-02-18 15:00"}]

  - name: stones-on-timberday
    kind: invite
    world: uva
    resident: Ser Irek
    at: "11:00"
    speaker: Bell Yule
    lines:
      - "Walk out to the stones with me on Timberday, old friend. Four in the afternoon, when the axe is put away."
    expect:
      acts: [{kind: invite, place: Boundary Stones, start: "0001-01-04 16:00"}]

  - name: brunch-on-the-nineteenth
    kind: invite
    resident: Latoya Williams
    at: "14:00"
    lines:
      - "Would you be available on the 19th at 10.30? I'd like to buy you brunch at the cafe and hear about your travels."
    expect:
      acts: [{kind: invite, place: Hobbs Cafe, start: "2023-02-19 10:30"}]
