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

  - name: one-of-these-days
    kind: unclear
    resident: Abigail Chen
    at: "14:00"
    lines:
      - "We should hang out sometime, you seem fun."
    expect:
      asks: true
      promises: []

  - name: drinks-at-the-weekend
    kind: unclear
    resident: Francisco Lopez
    at: "14:00"
    lines:
      - "drinks at the pub this weekend?"
    expect:
      asks: true
      promises: []

  - name: friday-at-six-where
    kind: unclear
    resident: Adam Smith
    at: "13:30"
    lines:
      - "Let's have dinner on Friday at six, my treat."
    expect:
      asks: true
      promises: []

  - name: some-afternoon
    kind: unclear
    resident: Jennifer Moore
    at: "11:00"
    speaker: Rajiv Patel
    lines:
      - "Jennifer, I'd love to sketch with you in the park some afternoon."
    expect:
      asks: true
      promises: []

  - name: after-work
    kind: unclear
    resident: Ryan Park
    at: "14:10"
    lines:
      - "Meet me after work and I'll show you my prototype."
    expect:
      asks: true
      promises: []

  - name: lunch-next-week
    kind: unclear
    resident: Ayesha Khan
    at: "13:30"
    speaker: Maria Lopez
    lines:
      - "We really ought to have lunch next week, Ayesha."
    expect:
      asks: true
      promises: []

  - name: see-you-at-the-park
    kind: unclear
    resident: Sam Moore
    at: "15:00"
    lines:
      - "Meet me in the park tomorrow and I'll help with the weeding."
    expect:
      asks: true
      promises: []

  - name: pint-later
    kind: unclear
    resident: Francisco Lopez
    at: "14:00"
    speaker: Rajiv Patel
    lines:
      - "Fancy a pint later?"
    expect:
      asks: true
      promises: []

  - name: somewhere-quiet
    kind: unclear
    resident: Hailey Johnson
    at: "15:00"
    lines:
      - "Can we talk somewhere quiet on Wednesday at 3?"
    expect:
      asks: true
      promises: []

  - name: come-by-for-supper
    kind: unclear
    resident: Selma Reese
    at: "10:00"
    world: uva
    lines:
      - "Come by the Alehouse one evening, and I'll stand you a supper."
    expect:
      asks: true
      promises: []

  - name: study-date
    kind: unclear
    resident: Klaus Mueller
    at: "13:30"
    lines:
      - "wanna study together thursday"
    expect:
      asks: true
      promises: []

  - name: four-or-five
    kind: unclear
    resident: Rajiv Patel
    at: "14:30"
    lines:
      - "Gallery talk over coffee at Hobbs tomorrow? Say four, or maybe five, I'm not sure yet."
    expect:
      asks: true
      promises: []

  - name: cafe-or-pub
    kind: unclear
    resident: Latoya Williams
    at: "14:00"
    lines:
      - "Let's go through your photos tomorrow at 5, at the cafe or the pub, whichever."
    expect:
      asks: true
      promises: []

  - name: saturday-morning-walk
    kind: unclear
    resident: Jane Moreno
    at: "11:30"
    lines:
      - "How about a walk in Johnson Park on Saturday morning?"
    expect:
      asks: true
      promises: []

  - name: catch-up-properly
    kind: unclear
    resident: Carmen Ortiz
    at: "11:00"
    speaker: Tamara Taylor
    lines:
      - "It's been ages, Carmen. Let's catch up properly soon, just the two of us."
    expect:
      asks: true
      promises: []

  - name: chess-at-seven
    kind: unclear
    resident: Giorgio Rossi
    at: "13:30"
    speaker: Adam Smith
    lines:
      - "Chess tomorrow at seven?"
    expect:
      asks: true
      promises: []

  - name: meet-you-there
    kind: unclear
    resident: Eddy Lin
    at: "16:00"
    lines:
      - "I'd love to hear your new piece. I'll meet you there at 5 tomorrow."
    expect:
      asks: true
      promises: []

  - name: pick-your-brain
    kind: unclear
    resident: Yuriko Yamamoto
    at: "13:30"
    lines:
      - "Could we get together at some point? I want to pick your brain about my taxes."
    expect:
      asks: true
      promises: []

  - name: when-the-hay-is-in
    kind: unclear
    world: uva
    resident: Alix Even
    at: "11:00"
    speaker: Eden Flann
    lines:
      - "Once the hay is in, you and I shall have an ale together, what do you say?"
    expect:
      asks: true
      promises: []

  - name: dinner-on-me-tonight
    kind: unclear
    resident: Abigail Chen
    at: "14:00"
    lines:
      - "dinner tonight? on me"
    expect:
      asks: true
      promises: []

  - name: free-then-the-pub
    kind: unclear
    resident: Carlos Gomez
    at: "14:00"
    lines:
      - "Are you around on Thursday?"
      - resident: "I should be, yes."
      - "Great, see you at the pub then."
    expect:
      asks: true
      promises: []

  - name: quedamos-algun-dia
    kind: unclear
    resident: Maria Lopez
    at: "15:15"
    lines:
      - "¿Quedamos algún día para estudiar juntas?"
    expect:
      asks: true
      promises: []

  - name: revise-together
    kind: unclear
    resident: Wolfgang Schulz
    at: "13:30"
    speaker: Klaus Mueller
    lines:
      - "We should revise for the exam together, Wolfgang. I'm hopeless on my own."
    expect:
      asks: true
      promises: []
