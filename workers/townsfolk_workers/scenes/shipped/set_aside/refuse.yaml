# Invitations that the resident should turn down. Model-labelled.
scenes:
  - name: already-seeing-jennifer
    kind: refuse
    resident: Yuriko Yamamoto
    at: "12:15"
    promised: [{what: tea, place: Hobbs Cafe, start: "2023-02-18 14:00", with: Jennifer Moore}]
    lines:
      - "Join me for a stroll round Johnson Park on Saturday at 2?"
    expect:
      acts: [{kind: invite}]
      promises: [{place: Hobbs Cafe, start: "2023-02-18 14:00"}]

  - name: paladin-asks-the-hermit
    kind: refuse
    world: uva
    resident: Malchion
    at: "15:00"
    speaker: Luvia Catherine
    lines:
      - "Hermit. I invite you to the church tomorrow at three in the afternoon. Father Leman and I have questions. Will you come?"
    expect:
      promises: []

  - name: skip-the-lecture
    kind: refuse
    resident: Mei Lin
    at: "08:30"
    lines:
      - "hey you dont know me but ditch your class tomorrow and come throw bread at the ducks with me, johnson park 10:30am"
    expect:
      acts: [{kind: invite}]
      promises: []
