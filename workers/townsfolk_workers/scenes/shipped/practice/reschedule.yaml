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
