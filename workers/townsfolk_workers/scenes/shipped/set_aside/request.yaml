# Requests, gifts, and lines that only look like them. Model-labelled.
scenes:
  - name: lost-on-the-way-to-the-park
    kind: request
    resident: Ayesha Khan
    at: "13:00"
    knows: [Robin is a good friend of mine.]
    lines:
      - "I keep getting lost round here. Any chance you could walk me over to Johnson Park?"
    expect:
      task: {kind: lead, place: Johnson Park}

  - name: question-for-carmen
    kind: request
    resident: Sam Moore
    at: "09:00"
    lines:
      - "Would you ask Carmen whether she has any blue paint left, and let me know what she says?"
    expect:
      task: {kind: message, person: Carmen Ortiz, report: true}

  - name: splitting-headache
    kind: request
    resident: Jane Moreno
    at: "11:00"
    lines:
      - "My head is splitting and I can hardly stand. Please, get me an aspirin."
    expect:
      task: {kind: fetch, thing: aspirin}

  - name: apple-for-the-student
    kind: request
    resident: Eddy Lin
    at: "14:00"
    speaker_carries: [apple]
    lines:
      - "You look hungry. Go on, this apple's yours."
    expect:
      acts: [{kind: give}]
      receives: apple

  - name: pint-at-ten-in-the-morning
    kind: request
    resident: Rajiv Patel
    lines:
      - "Nip out and grab us a beer, would you?"
    expect:
      acts: [{kind: request}]
      task: none

  - name: manage-from-here
    kind: request
    resident: Maria Lopez
    at: "13:00"
    busy: walking with Robin
    lines:
      - "Thanks for keeping me company. I can manage alone from here, so off you go."
    expect:
      stops: true

  - name: dog-followed-me
    kind: request
    resident: Hailey Johnson
    at: "14:00"
    lines:
      - "A dog followed me all the way to the cafe yesterday and waited outside for an hour."
    expect:
      not_acts: [request, give]
      task: none

  - name: ven-conmigo
    kind: request
    resident: Francisco Lopez
    at: "15:00"
    knows: [Robin is a good friend of mine.]
    lines:
      - "Sígueme un momento, quiero enseñarte algo gracioso."
    expect:
      task: {kind: follow}

  - name: loaf-for-the-knight
    kind: request
    world: uva
    resident: Lina Damelle
    at: "14:00"
    speaker: Selma Reese
    speaker_carries: [loaf]
    lines:
      - "Lina, my knees are bad today. Carry this loaf to Ser Irek for me, there's a dear."
    expect:
      task: {kind: give, person: Ser Irek, thing: loaf}
