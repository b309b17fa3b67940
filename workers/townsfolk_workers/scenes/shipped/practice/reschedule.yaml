# The speaker moves a standing promise to another day, hour or place. Model-labelled.
scenes:
  - name: half-an-hour-sooner
    kind: reschedule
    resident: Latoya Williams
    at: "13:15"
    promised: [{what: taking photos, place: Johnson Park, start: "2023-02-14 15:30"}]
    lines:
      - "The light goes early this time of year. Could we start half an hour sooner tomorrow?"
    expect:
      acts: [{kind: reschedule, start: "2023-02-14 15:00"}]
      promises: [{place: Johnson Park, start: "2023-02-14 15:00"}]

  - name: same-time-next-day
    kind: reschedule
    resident: Jennifer Moore
    at: "11:00"
    promised: [{what: tea, place: Hobbs Cafe, start: "2023-02-15 14:00"}]
    lines:
      - "I've double booked myself like an idiot. Can our tea be one day later, same time same place?"
    expect:
      acts: [{kind: reschedule, start: "2023-02-16 14:00"}]
      promises: [{place: Hobbs Cafe, start: "2023-02-16 14:00"}]

  - name: four-not-three
    kind: reschedule
    resident: Eddy Lin
    at: "13:45"
    promised: [{what: swapping playlists, place: Hobbs Cafe, start: "2023-02-17 15:00"}]
    lines:
      - "cant do 3 on friday anymore, 4 work for u?"
    expect:
      acts: [{kind: reschedule, start: "2023-02-17 16:00"}]
      promises: [{place: Hobbs Cafe, start: "2023-02-17 16:00"}]

  - name: new-place-and-hour
    kind: reschedule
    resident: Adam Smith
    at: "09:00"
    speaker: Sam Moore
    promised: [{what: a walk, place: Johnson Park, start: "2023-02-14 10:00"}]
    lines:
      - "My knee's mutinying, Adam. Let's swap tomorrow's walk for a chair at Hobbs, and make it half past ten."
    expect:
      acts: [{kind: reschedule, place: Hobbs Cafe, start: "2023-02-14 10:30"}]
      promises: [{place: Hobbs Cafe, start: "2023-02-14 10:30"}]

  - name: indoors-by-the-fire
    kind: reschedule
    world: uva
    resident: Ser Irek
    at: "11:00"
    promised: [{what: talking of old campaigns, place: Village Square, start: "0001-01-02 17:00"}]
    lines:
      - "It will be bitter cold in the square tomorrow, ser. Shall we have our talk in the Alehouse instead?"
    expect:
      acts: [{kind: reschedule, place: Alehouse}]
      promises: [{place: Alehouse, start: "0001-01-02 17:00"}]

  - name: double-booked-just-after-agreeing
    kind: reschedule
    resident: Abigail Chen
    at: "14:00"
    promised: [{what: dinner, place: The Rose and Crown Pub, start: "2023-02-17 19:00"}]
    lines:
      - "wanna grab dinner at the pub friday at 7"
      - resident: "Sounds like a plan."
      - "ugh wait, I have my brother's thing friday. saturday?"
    expect:
      acts: [{kind: reschedule}]
      promises: [{place: The Rose and Crown Pub, start: "2023-02-18 19:00"}]

  - name: indoors-instead
    kind: reschedule
    resident: Tamara Taylor
    at: "13:30"
    promised: [{what: a chat, place: Johnson Park, start: "2023-02-14 15:00"}]
    lines:
      - "They're forecasting sleet, so let's do Hobbs rather than the park. Same hour."
    expect:
      acts: [{kind: reschedule}]
      promises: [{place: Hobbs Cafe, start: "2023-02-14 15:00"}]

  - name: running-late
    kind: reschedule
    resident: Giorgio Rossi
    at: "13:30"
    promised: [{what: coffee, place: Hobbs Cafe, start: "2023-02-13 16:00"}]
    lines:
      - "running late, wont be there til 4.30"
    expect:
      acts: [{kind: reschedule}]
      promises: [{place: Hobbs Cafe, start: "2023-02-13 16:30"}]

  - name: a-day-later
    kind: reschedule
    resident: Rajiv Patel
    at: "14:30"
    speaker: Francisco Lopez
    promised: [{what: a drink, place: The Rose and Crown Pub, start: "2023-02-14 20:00"}]
    lines:
      - "Rajiv, would you mind putting our drink back by a day?"
    expect:
      acts: [{kind: reschedule}]
      promises: [{place: The Rose and Crown Pub, start: "2023-02-15 20:00"}]

  - name: both-day-and-place
    kind: reschedule
    resident: Abigail Chen
    at: "14:00"
    promised: [{what: a catch-up, place: Hobbs Cafe, start: "2023-02-14 16:00"}]
    lines:
      - "Change of plan: not the cafe tomorrow, but the pub on Thursday at seven. OK?"
    expect:
      acts: [{kind: reschedule}]
      promises: [{place: The Rose and Crown Pub, start: "2023-02-16 19:00"}]

  - name: bring-it-forward
    kind: reschedule
    resident: Hailey Johnson
    at: "15:00"
    promised: [{what: an interview, place: Hobbs Cafe, start: "2023-02-17 16:00"}]
    lines:
      - "I'm free sooner than I thought. Can we bring Friday forward to tomorrow, still at four?"
    expect:
      acts: [{kind: reschedule}]
      promises: [{place: Hobbs Cafe, start: "2023-02-14 16:00"}]

  - name: after-the-milking
    kind: reschedule
    resident: Cassie Norma
    at: "14:30"
    world: uva
    speaker: Selma Reese
    promised: [{what: a portrait sitting, place: Village Square, start: "0001-01-02 15:00"}]
    lines:
      - "The cow must be milked first. May I come at four instead of three?"
    expect:
      acts: [{kind: reschedule}]
      promises: [{place: Village Square, start: "0001-01-02 16:00"}]

  - name: quarter-past-then
    kind: reschedule
    resident: Ayesha Khan
    at: "13:30"
    promised: [{what: tea, place: Hobbs Cafe, start: "2023-02-14 15:00"}]
    lines:
      - "Still good for tea tomorrow?"
      - {resident: "Yes, three o'clock at Hobbs."}
      - "Let's say quarter past, to be safe."
    expect:
      acts: [{kind: reschedule}]
      promises: [{place: Hobbs Cafe, start: "2023-02-14 15:15"}]

  - name: a-las-cinco
    kind: reschedule
    resident: Francisco Lopez
    at: "14:00"
    promised: [{what: coffee, place: Hobbs Cafe, start: "2023-02-14 16:00"}]
    lines:
      - "¿Podemos quedar a las cinco en vez de a las cuatro?"
    expect:
      acts: [{kind: reschedule}]
      promises: [{place: Hobbs Cafe, start: "2023-02-14 17:00"}]
