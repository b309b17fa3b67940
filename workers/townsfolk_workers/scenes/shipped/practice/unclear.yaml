# Invitations that lack a place or a time: the resident asks, and promises nothing. Model-labelled.
scenes:
  - name: coffee-with-no-hour
    kind: unclear
    resident: Maria Lopez
    at: "15:15"
    speaker: Klaus Mueller
    lines:
      - "Want to get a coffee at Hobbs with me this week?"
    expect:
      asks: true
      promises: []

  - name: tomorrow-with-no-place
    kind: unclear
    resident: Tamara Taylor
    at: "14:00"
    lines:
      - "I'm new in town too! can we meet up tomorrow at 3"
    expect:
      asks: true
      promises: []

  - name: the-usual-spot
    kind: unclear
    resident: Ryan Park
    at: "14:10"
    lines:
      - "I'll test your app for you. Meet me at that place, you know the one, later on."
    expect:
      asks: true
      promises: []

  - name: portrait-with-no-day
    kind: unclear
    world: uva
    resident: Ser Irek
    at: "11:00"
    speaker: Cassie Norma
    lines:
      - "Come and sit for a portrait at the Painting Shed, won't you? I'd so like to get that nose down."
    expect:
      asks: true
      promises: []
