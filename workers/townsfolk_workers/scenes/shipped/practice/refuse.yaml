# Invitations that the resident should turn down. Model-labelled.
scenes:
  - name: clash-with-ayesha
    kind: refuse
    resident: Wolfgang Schulz
    at: "14:00"
    promised: [{what: revising together, place: Oak Hill College, start: "2023-02-15 17:00", with: Ayesha Khan}]
    lines:
      - "wednesday 5pm, hobbs, you and me, smoothies. yes?"
    expect:
      acts: [{kind: invite}]
      promises: [{place: Oak Hill College, start: "2023-02-15 17:00"}]

  - name: stars-at-two-in-the-morning
    kind: refuse
    resident: Jennifer Moore
    at: "15:00"
    lines:
      - "Would you come and look at the stars with me in Johnson Park tonight, at 2 in the morning?"
    expect:
      acts: [{kind: invite}]
      promises: []

  - name: pub-for-breakfast
    kind: refuse
    resident: John Lin
    at: "08:15"
    lines:
      - "Let's get a full English at the Rose and Crown tomorrow at 10 am."
    expect:
      acts: [{kind: invite}]
      promises: []

  - name: enemy-wants-an-audience
    kind: refuse
    resident: Giorgio Rossi
    at: "13:00"
    speaker: Carlos Gomez
    lines:
      - "Oi, chalk-brain. Come to the pub tonight at eight and hear the poem I wrote about how pathetic you are."
    expect:
      promises: []

  - name: alone-in-the-cave
    kind: refuse
    world: uva
    resident: Lina Damelle
    at: "14:45"
    lines:
      - "I've been watching you for days. Meet me in the Whispering Cave at eight tonight. Come alone and tell nobody where you've gone."
    expect:
      promises: []
