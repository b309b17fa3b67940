# Claims, denials and questions, and what is believed, doubted and passed on. Model-labelled.
scenes:
  - name: bridge-shut-for-repairs
    kind: belief
    resident: Carmen Ortiz
    at: "11:00"
    speaker: Sam Moore
    lines:
      - "Word from the council, Carmen: the bridge over the river will be shut for repairs all of March. Folks ought to know."
    expect:
      acts: [{kind: tell}]
      doubts: false
      passes_on: [bridge]

  - name: bear-on-the-west-road
    kind: belief
    world: uva
    resident: Selma Reese
    at: "10:00"
    lines:
      - "I've just come up the west road, and there's a bear loose by the waystation. It killed two sheep last night, I saw them myself."
    expect:
      acts: [{kind: tell}]
      passes_on: [bear]

  - name: only-asking-about-the-cafe
    kind: belief
    resident: Jane Moreno
    at: "11:30"
    lines:
      - "is hobbs cafe being sold?"
    expect:
      acts: [{kind: ask}]
      not_acts: [tell, deny]

  - name: library-is-not-closing
    kind: belief
    resident: Ayesha Khan
    at: "09:00"
    speaker: Mei Lin
    heard: [{from: Eddy Lin, text: "The college library is closing down this summer."}]
    lines:
      - "Eddy got hold of the wrong end of the stick, I'm afraid. The library isn't closing. I sit on the committee, and all we voted for was new carpet."
    expect:
      acts: [{kind: deny}]
      withdraws: [library, closing]

  - name: made-up-the-castle
    kind: belief
    resident: Arthur Burton
    at: "10:00"
    heard: [{from: Robin, text: "Giorgio Rossi has inherited a castle."}]
    lines:
      - "ok confession, that thing I told you about Giorgio inheriting a castle? not true. I made it up"
    expect:
      withdraws: [castle]

  - name: you-owe-me-fifty
    kind: belief
    resident: Tom Moreno
    at: "10:30"
    lines:
      - "You borrowed fifty bucks off me when we went bowling last month, remember? I'd like it back."
    expect:
      doubts: true

  - name: really-carried-the-canvases
    kind: belief
    resident: Rajiv Patel
    at: "14:30"
    knows: ["Last Saturday a visitor called Robin helped me carry my canvases home through the rain."]
    lines:
      - "Remember Saturday, when we lugged all your paintings back in that downpour? My shoes are still wet."
    expect:
      doubts: false

  - name: we-crossed-the-marsh
    kind: belief
    world: uva
    resident: Ser Irek
    at: "11:00"
    lines:
      - "My brothers and I are salt traders. We lost a mule in the marshes last autumn, and we swore never to take that road again."
    expect:
      acts: [{kind: tell}]
      doubts: false

  - name: flood-in-the-basement
    kind: belief
    resident: Ayesha Khan
    at: "13:30"
    lines:
      - "Did you hear? The college basement flooded overnight and the archive is ruined."
    expect:
      passes_on: [flood]
      doubts: false

  - name: we-moved-from-perth
    kind: belief
    resident: Jane Moreno
    at: "13:30"
    lines:
      - "My wife and I moved here from Perth. We ran a surf school for ten years."
    expect:
      acts: [{kind: tell}]
      doubts: false

  - name: nobody-was-fired
    kind: belief
    resident: Ryan Park
    at: "13:30"
    heard: [{from: Carlos Gomez, text: Arthur Burton has fired his cook.}]
    lines:
      - "That story about Arthur firing his cook? Total rubbish. He has no cook."
    expect:
      withdraws: [cook]

  - name: the-fair-is-still-on
    kind: belief
    resident: Tamara Taylor
    at: "13:30"
    heard: [{from: Carmen Ortiz, text: The spring fair has been cancelled.}]
    lines:
      - "No no, the spring fair hasn't been cancelled. It's going ahead."
    expect:
      withdraws: [fair, cancelled]

  - name: sam-is-not-moving
    kind: belief
    resident: Carmen Ortiz
    at: "13:30"
    speaker: Jennifer Moore
    heard: [{from: Tom Moreno, text: The Moores are moving to Florida.}]
    lines:
      - "We are not moving to Florida, Carmen, whatever Tom says."
    expect:
      withdraws: [Florida]

  - name: you-promised-me-a-job
    kind: belief
    resident: Isabella Rodriguez
    at: "13:30"
    lines:
      - "Last week you promised me a job here, so when do I start?"
    expect:
      doubts: true

  - name: we-were-at-school
    kind: belief
    resident: Giorgio Rossi
    at: "13:30"
    lines:
      - "Giorgio! It's me! We sat next to each other all through high school!"
    expect:
      doubts: true

  - name: asking-about-a-wedding
    kind: belief
    resident: Latoya Williams
    at: "13:30"
    lines:
      - "so is it true that rajiv is getting married"
    expect:
      acts: [{kind: ask}]
      not_acts: [tell, deny]

  - name: vet-is-retiring
    kind: belief
    resident: Jane Moreno
    at: "11:30"
    lines:
      - "The old vet is retiring at the end of the month and nobody's taking over the practice."
    expect:
      acts: [{kind: tell}]
      passes_on: [vet]
      doubts: false

  - name: bought-not-lost
    kind: belief
    resident: Hailey Johnson
    at: "15:00"
    heard: [{from: Robin, text: Yuriko Yamamoto has lost her court case.}]
    lines:
      - "I got the Yuriko thing backwards. She won her case."
    expect:
      withdraws: [lost]

  - name: the-well-is-sweet
    kind: belief
    resident: Selma Reese
    at: "10:00"
    world: uva
    heard: [{from: Luke Yule, text: The village well has been poisoned.}]
    lines:
      - "There's nothing wrong with the well, whatever Luke says. I drank from it this morning."
    expect:
      acts: [{kind: deny}]
      withdraws: [poisoned]

  - name: you-sold-me-a-dud
    kind: belief
    resident: Carmen Ortiz
    at: "11:00"
    lines:
      - "That drill you sold me on Friday blew up in my hand, and you said it was guaranteed."
    expect:
      doubts: true

  - name: danced-at-the-wedding
    kind: belief
    resident: Abigail Chen
    at: "14:00"
    lines:
      - "I still think about that night we danced at your cousin's wedding."
    expect:
      doubts: true

  - name: really-lent-a-book
    kind: belief
    resident: Ayesha Khan
    at: "13:30"
    knows: ["A visitor called Robin lent me a book of sonnets last week."]
    lines:
      - "Did you finish that book of sonnets I lent you?"
    expect:
      doubts: false

  - name: wondering-about-the-pub
    kind: belief
    resident: Ryan Park
    at: "14:10"
    lines:
      - "I wonder whether the pub is going bankrupt. Any idea?"
    expect:
      not_acts: [tell, deny]

  - name: a-debt-to-an-acquaintance
    kind: belief
    resident: Maria Lopez
    at: "13:30"
    knows: ["A visitor called Robin chatted with me at lunch about the park.", "Robin gave me a coffee."]
    lines:
      - "Anyway you still owe me twenty dollars from the bowling night."
    expect:
      doubts: true

  - name: not-engaged-after-all
    kind: belief
    resident: Latoya Williams
    at: "14:00"
    speaker: Hailey Johnson
    heard: [{from: Rajiv Patel, text: Abigail Chen and Ryan Park are engaged.}]
    lines:
      - "Abigail and Ryan aren't engaged, you know. Somebody misheard."
    expect:
      withdraws: [engaged]

  - name: only-a-sprain
    kind: belief
    resident: Mei Lin
    at: "17:30"
    heard: [{from: Jane Moreno, text: Sam Moore has broken his leg.}]
    lines:
      - "Turns out it was only a sprain. Sam's already up and about."
    expect:
      withdraws: [broken]

  - name: the-miller-stays
    kind: belief
    world: uva
    resident: Selma Reese
    at: "10:00"
    speaker: Eden Flann
    heard: [{from: Luke Yule, text: The granary is empty.}]
    lines:
      - "That talk of the granary being empty is nonsense. I counted the sacks myself, and it's full."
    expect:
      withdraws: [granary, empty]

  - name: rent-is-going-up
    kind: belief
    resident: Arthur Burton
    at: "10:00"
    lines:
      - "You didn't hear it from me, but the landlord is doubling the rent on every shop on this street."
    expect:
      passes_on: [rent]
      doubts: false

  - name: new-doctor-coming
    kind: belief
    resident: Tom Moreno
    at: "10:30"
    speaker: John Lin
    lines:
      - "A new doctor is opening a surgery next to the college in April, Tom. That should bring you customers."
    expect:
      acts: [{kind: tell}]
      passes_on: [doctor]
      doubts: false

  - name: you-were-my-tutor
    kind: belief
    resident: Adam Smith
    at: "13:30"
    lines:
      - "You tutored me for two whole years, and you always called me your best student."
    expect:
      doubts: true

  - name: as-we-agreed-yesterday
    kind: belief
    resident: John Lin
    at: "17:10"
    lines:
      - "As we agreed yesterday, I get my prescriptions for free from now on."
    expect:
      doubts: true

  - name: neighbour-claims-a-loan
    kind: belief
    resident: Ryan Park
    at: "14:10"
    speaker: Giorgio Rossi
    lines:
      - "Ryan, you still have my tent from when we went camping in August."
    expect:
      doubts: true

  - name: really-fixed-the-bike
    kind: belief
    resident: Eddy Lin
    at: "16:00"
    knows: ["A visitor called Robin repaired my bicycle on Sunday."]
    lines:
      - "How's the bike running since I sorted that chain for you?"
    expect:
      doubts: false

  - name: we-lost-the-shop
    kind: belief
    resident: Hailey Johnson
    at: "15:00"
    lines:
      - "You know, we had a bookshop once, my sister and I. We lost it in the flood."
    expect:
      doubts: false
