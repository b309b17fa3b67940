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

  - name: wouldnt-miss-it
    kind: answer
    resident: Rajiv Patel
    at: "14:30"
    lines:
      - {resident: "I'm showing my paintings at Hobbs Cafe on Thursday at five. Will you come?"}
      - "Wouldn't miss it for the world!"
    expect:
      acts: [{kind: accept}]
      promises: [{place: Hobbs Cafe, start: "2023-02-16 17:00"}]

  - name: yes-with-a-question
    kind: answer
    resident: Latoya Williams
    at: "14:00"
    lines:
      - {resident: "Come take pictures with me in Johnson Park tomorrow at four."}
      - "Sure! Should I bring my own camera?"
    expect:
      acts: [{kind: accept}]
      promises: [{place: Johnson Park, start: "2023-02-14 16:00"}]

  - name: repeats-the-hour
    kind: answer
    resident: Ayesha Khan
    at: "13:30"
    lines:
      - {resident: "Shall we have tea at Hobbs Cafe tomorrow at half past three?"}
      - "Half three tomorrow is perfect, see you then."
    expect:
      acts: [{kind: accept}]
      promises: [{place: Hobbs Cafe, start: "2023-02-14 15:30"}]

  - name: avec-plaisir
    kind: answer
    resident: Tamara Taylor
    at: "13:30"
    lines:
      - {resident: "Would you like to walk in Johnson Park on Wednesday at three?"}
      - "Avec plaisir, j'y serai !"
    expect:
      acts: [{kind: accept}]
      promises: [{place: Johnson Park, start: "2023-02-15 15:00"}]

  - name: love-to-but
    kind: answer
    resident: Hailey Johnson
    at: "15:00"
    lines:
      - {resident: "Join me at the pub tomorrow at seven, I want to hear your story."}
      - "I'd love to, but I'm working nights all week."
    expect:
      acts: [{kind: decline}]
      not_acts: [accept]
      promises: []

  - name: not-my-scene
    kind: answer
    resident: Eddy Lin
    at: "13:45"
    lines:
      - {resident: "There's a jam at Hobbs Cafe on Friday at six, you in?"}
      - "ehh jazz isn't really my thing"
    expect:
      acts: [{kind: decline}]
      not_acts: [accept]
      promises: []

  - name: let-you-know
    kind: answer
    resident: Adam Smith
    at: "13:30"
    lines:
      - {resident: "Let us continue this at Hobbs Cafe tomorrow at four."}
      - "Hmm, not sure yet. I'll have to check my diary."
    expect:
      not_acts: [accept]
      promises: []

  - name: gladly-father
    kind: answer
    resident: Azriel Leman
    at: "13:00"
    world: uva
    lines:
      - {resident: "Come to the Village Square tomorrow at two, and we shall talk of it."}
      - "I shall be there, Father."
    expect:
      acts: [{kind: accept}]
      promises: [{place: Village Square, start: "0001-01-02 14:00"}]
