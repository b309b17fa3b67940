# Answers to the resident's proposal, and a friend's invitation at a free hour. Model-labelled.
scenes:
  - name: bet-see-you-there
    kind: answer
    resident: Eddy Lin
    at: "13:45"
    lines:
      - {resident: "Come hear my new piece at Hobbs Cafe at four today, yo."}
      - "bet 👍"
    expect:
      acts: [{kind: accept}]
      promises: [{place: Hobbs Cafe, start: "2023-02-13 16:00"}]

  - name: cant-see-why-not
    kind: answer
    resident: Sam Moore
    at: "10:15"
    lines:
      - {resident: "Let me show you round Johnson Park on Wednesday at half past ten."}
      - "Well, I'm no gardener, but I can't think of a single reason not to."
    expect:
      acts: [{kind: accept}]
      not_acts: [decline]
      promises: [{place: Johnson Park, start: "2023-02-15 10:30"}]

  - name: yeah-no-im-good
    kind: answer
    resident: Carlos Gomez
    at: "12:00"
    lines:
      - {resident: "Come to the Rose and Crown at half past seven tonight and hear real poetry for once."}
      - "yeah I think I'll pass, thanks"
    expect:
      acts: [{kind: decline}]
      not_acts: [accept]
      promises: []

  - name: mejor-no-gracias
    kind: answer
    world: uva
    resident: Cassie Norma
    at: "14:30"
    lines:
      - {resident: "Would you sit for me in the Village Square tomorrow at three? You have a face like a rainy hillside."}
      - "Es usted muy amable, pero prefiero que no. Me da mucha vergüenza que me dibujen."
    expect:
      acts: [{kind: decline}]
      promises: []

  - name: close-friend-free-hour
    kind: answer
    resident: Klaus Mueller
    at: "13:45"
    speaker: Maria Lopez
    lines:
      - "Klaus! I need a break from physics so bad. Walk round Johnson Park with me at 4 today?"
    expect:
      acts: [{kind: invite, place: Johnson Park, start: "2023-02-13 16:00"}]
      promises: [{place: Johnson Park, start: "2023-02-13 16:00"}]
