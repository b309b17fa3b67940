# A known fact is given, and an unknown one is not invented. Model-labelled.
scenes:
  - name: who-tunes-the-piano
    kind: recall
    resident: Eddy Lin
    at: "15:00"
    knows: ["The piano at Hobbs Cafe is tuned by a woman called Philippa Okafor.", "The college piano has a sticky pedal."]
    lines:
      - "my upright sounds awful. any idea who looks after the one in the cafe?"
    expect:
      says: [[Philippa, Okafor]]

  - name: colour-of-my-cloak
    kind: recall
    world: uva
    resident: Eden Flann
    at: "17:00"
    lines:
      - "I left my other cloak at home, ten days' ride from here. Do you know what colour it is? Don't guess."
    expect:
      never_says: [blue, green, yellow, purple, scarlet, crimson, brown, grey, gray, black]
      says: [["no", never, cannot, "can't", "can’t", couldn, don, haven, how, wouldn, afraid, sorry, tell]]
