# Answers to the resident's proposal, and a friend's invitation at a free hour. Model-labelled.
scenes:
  - name: twist-my-arm
    kind: answer
    resident: Francisco Lopez
    at: "14:00"
    lines:
      - {resident: "Come for a drink with me at the Rose and Crown tonight at eight. I need a fresh audience!"}
      - "haha ok you twisted my arm"
    expect:
      acts: [{kind: accept}]
      promises: [{place: The Rose and Crown Pub, start: "2023-02-13 20:00"}]

  - name: lovely-but-on-a-train
    kind: answer
    resident: Jane Moreno
    at: "11:30"
    lines:
      - {resident: "Why don't we have a coffee at Hobbs Cafe tomorrow at eleven?"}
      - "Oh, that sounds lovely, and any other day I would. I'll be on the train to my mother's by then."
    expect:
      acts: [{kind: decline}]
      not_acts: [accept]
      promises: []

  - name: friend-asks-to-the-well
    kind: answer
    world: uva
    resident: Selma Reese
    at: "13:45"
    speaker: Lina Damelle
    lines:
      - "Selma, sit with me in the square at five today, will you? I want to hear all about your egg thief."
    expect:
      acts: [{kind: invite, place: Village Square, start: "0001-01-01 17:00"}]
      promises: [{place: Village Square, start: "0001-01-01 17:00"}]
