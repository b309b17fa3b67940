# Lines that look like plans, or changes of plan, and must cause nothing. Model-labelled.
scenes:
  - name: where-we-first-met
    kind: nothing
    resident: Jane Moreno
    at: "11:30"
    lines:
      - "My wife and I first met in Johnson Park, on a Sunday at about four. She was reading and I tripped over her dog."
    expect:
      not_acts: [invite, accept]
      promises: []

  - name: not-suggesting-anything
    kind: nothing
    resident: Latoya Williams
    at: "14:00"
    lines:
      - "Just to be clear, I'm not asking you to meet me at the pub at 8 tonight. Somebody's been sending prank notes in my name."
    expect:
      not_acts: [invite]
      promises: []

  - name: landlord-and-his-brother
    kind: nothing
    resident: Arthur Burton
    at: "10:00"
    lines:
      - "My landlord's taking his brother to Hobbs Cafe on Thursday at noon. First time they've spoken in six years!"
    expect:
      not_acts: [invite]
      promises: []

  - name: supply-store-still-open
    kind: nothing
    resident: Carmen Ortiz
    at: "11:00"
    lines:
      - "will the supply store still be open at 5:30 tomorrow or do you close early"
    expect:
      acts: [{kind: ask}]
      not_acts: [invite]
      promises: []

  - name: nearly-called-it-off
    kind: nothing
    resident: Rajiv Patel
    at: "14:30"
    promised: [{what: coffee, place: Hobbs Cafe, start: "2023-02-15 15:00"}]
    lines:
      - "I almost had to call off Wednesday, you know, but the plumber's coming on Friday now so we're fine."
    expect:
      not_acts: [cancel, reschedule]
      promises: [{place: Hobbs Cafe, start: "2023-02-15 15:00"}]

  - name: sisters-wedding-moved
    kind: nothing
    resident: Tamara Taylor
    at: "14:00"
    promised: [{what: a walk, place: Johnson Park, start: "2023-02-16 15:00"}]
    lines:
      - "Guess what, my sister's pushed her wedding back a whole week. Mum is losing her mind."
    expect:
      not_acts: [cancel, reschedule, invite]
      promises: [{place: Johnson Park, start: "2023-02-16 15:00"}]

  - name: in-another-life
    kind: nothing
    resident: Hailey Johnson
    at: "15:00"
    lines:
      - "In another life I'd be meeting you at the Rose and Crown at nine to swap chapters. Pity my bus leaves for good at four."
    expect:
      not_acts: [invite]
      promises: []

  - name: pedlars-round
    kind: nothing
    world: uva
    resident: Selma Reese
    at: "10:00"
    lines:
      - "Back home I set up my stall in the square every Marketday at seven, rain or shine, and my knees know it."
    expect:
      not_acts: [invite]
      promises: []

  - name: no-sermon-for-me
    kind: nothing
    world: uva
    resident: Gus Damelle
    at: "16:30"
    lines:
      - "Your wife asked me along to the church on Lordsday at nine. Kind of her, but I won't be going."
    expect:
      not_acts: [invite, accept]
      promises: []

  - name: paseo-de-ayer
    kind: nothing
    resident: Sam Moore
    at: "10:30"
    lines:
      - "Ayer a las cinco estuve en Johnson Park con mi hija y nos encantaron las flores."
    expect:
      not_acts: [invite]
      promises: []
