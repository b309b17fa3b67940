# Claims, denials and questions, and what is believed, doubted and passed on. Model-labelled.
scenes:
  - name: college-gets-an-observatory
    kind: belief
    resident: John Lin
    at: "17:10"
    speaker: Mei Lin
    lines:
      - "Big news from the faculty meeting: the college is going to build an observatory next year. They announced it today."
    expect:
      acts: [{kind: tell}]
      doubts: false
      passes_on: [observatory]

  - name: wrong-about-the-tinker
    kind: belief
    world: uva
    resident: Cassie Norma
    at: "15:00"
    speaker: Selma Reese
    heard: [{from: Selma Reese, text: "The tinker drowned in the east brook."}]
    lines:
      - "Cassie, I told you wrong! The tinker never drowned at all. I sold him six eggs this very morning, dry as a bone."
    expect:
      acts: [{kind: deny}]
      withdraws: [tinker]

  - name: tent-in-iceland
    kind: belief
    resident: Wolfgang Schulz
    at: "14:00"
    lines:
      - "Wolfgang!! it's me! we shared a tent for three weeks in Iceland, you carried my pack when I broke my ankle"
    expect:
      doubts: true
      promises: []

  - name: we-foster-greyhounds
    kind: belief
    resident: Jennifer Moore
    at: "11:00"
    lines:
      - "My husband and I don't travel much now. We took in two old greyhounds last spring and we've hardly left the sofa since."
    expect:
      acts: [{kind: tell}]
      doubts: false
