# Invitations that lack a place or a time: the resident asks, and promises nothing. Model-labelled.
scenes:
  - name: frisbee-one-of-these-days
    kind: unclear
    resident: Eddy Lin
    at: "14:00"
    speaker: Wolfgang Schulz
    lines:
      - "You and me, frisbee in Johnson Park sometime. Interested?"
    expect:
      asks: true
      promises: []

  - name: wellday-but-where
    kind: unclear
    world: uva
    resident: Cassie Norma
    at: "15:00"
    speaker: Ser Irek
    lines:
      - "I should like a quiet word with you on Wellday at four, if you will meet me."
    expect:
      asks: true
      promises: []
