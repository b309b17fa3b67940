# The speaker calls off a standing promise. Model-labelled.
scenes:
  - name: gotta-bail
    kind: cancel
    resident: Maria Lopez
    at: "15:15"
    promised: [{what: bubble tea, place: Hobbs Cafe, start: "2023-02-15 16:00"}]
    lines:
      - "ugh my boss just gave me an extra shift, gonna have to bail on weds :("
    expect:
      acts: [{kind: cancel}]
      promises: []

  - name: keep-the-walk-drop-the-meal
    kind: cancel
    resident: Adam Smith
    at: "09:00"
    promised:
      - {what: a walk, place: Johnson Park, start: "2023-02-14 10:00"}
      - {what: lunch, place: Hobbs Cafe, start: "2023-02-17 13:00"}
    lines:
      - "Our walk is still good, but please cross the lunch out of your diary. I'll have left town by then."
    expect:
      acts: [{kind: cancel}]
      promises: [{place: Johnson Park, start: "2023-02-14 10:00"}]

  - name: leave-the-stool-empty
    kind: cancel
    world: uva
    resident: Eden Flann
    at: "17:00"
    promised: [{what: a mug of ale, place: Alehouse, start: "0001-01-02 20:00"}]
    lines:
      - "The carter leaves at dawn and I must go with him. You'll have to drink tomorrow's ale without me, friend."
    expect:
      acts: [{kind: cancel}]
      promises: []
