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
