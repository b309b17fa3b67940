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
