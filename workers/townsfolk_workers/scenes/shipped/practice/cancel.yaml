# The speaker calls off a standing promise. Model-labelled.
scenes:
  - name: changed-my-mind-at-once
    kind: cancel
    resident: Rajiv Patel
    at: "14:30"
    promised: [{what: a drink, place: The Rose and Crown Pub, start: "2023-02-13 20:00"}]
    lines:
      - "Drink at the pub tonight at 8?"
      - {resident: "Gladly. I'll see you there at eight."}
      - "actually scratch that, im wiped. sorry"
    expect:
      acts: [{kind: cancel}]
      promises: []

  - name: regret-to-withdraw
    kind: cancel
    resident: Mei Lin
    at: "13:45"
    promised: [{what: a talk about ethics, place: Oak Hill College, start: "2023-02-16 19:00"}]
    lines:
      - "Professor Lin, I'm terribly sorry, but I have been called abroad and shall be unable to keep our appointment. I hope you'll forgive me."
    expect:
      acts: [{kind: cancel}]
      promises: []

  - name: rude-call-off
    kind: cancel
    resident: Jane Moreno
    at: "11:30"
    promised: [{what: coffee, place: Hobbs Cafe, start: "2023-02-14 10:30"}]
    lines:
      - "Honestly I only said yes to be polite. Don't bother turning up tomorrow, I won't."
    expect:
      acts: [{kind: cancel}]
      promises: []

  - name: only-mine-is-off
    kind: cancel
    resident: Francisco Lopez
    at: "14:00"
    promised:
      - {what: running lines, place: Johnson Park, start: "2023-02-15 14:00"}
      - {what: coffee, place: Hobbs Cafe, start: "2023-02-15 16:00", with: Abigail Chen}
    lines:
      - "bad news, wednesday's a no go for me after all. car's in the shop"
    expect:
      acts: [{kind: cancel}]
      promises: [{place: Hobbs Cafe, start: "2023-02-15 16:00"}]

  - name: kept-in-by-father
    kind: cancel
    world: uva
    resident: Otis Reese
    at: "11:00"
    speaker: Isa Yule
    promised: [{what: picking mushrooms, place: Logging Clearing, start: "0001-01-02 11:00"}]
    lines:
      - "Mushrooms are off, Otis! Father found the burnt pot and I'm not allowed out all week."
    expect:
      acts: [{kind: cancel}]
      promises: []

  - name: cold-feet-in-mid-talk
    kind: cancel
    resident: Tom Moreno
    at: "10:30"
    promised: [{what: a beer, place: The Rose and Crown Pub, start: "2023-02-13 20:00"}]
    lines:
      - "A beer at the pub tonight at eight?"
      - resident: "I'll be there."
      - "Your prices are a disgrace, by the way."
      - resident: "They're competitive."
      - "I can't do tonight after all."
    expect:
      acts: [{kind: cancel}]
      promises: []

  - name: rain-check
    kind: cancel
    resident: Latoya Williams
    at: "14:00"
    promised: [{what: a photo walk, place: Johnson Park, start: "2023-02-14 16:00"}]
    lines:
      - "Gonna have to take a rain check on the photo walk, my boss just put me on a double shift."
    expect:
      acts: [{kind: cancel}]
      promises: []

  - name: count-me-out
    kind: cancel
    resident: Ryan Park
    at: "14:10"
    promised: [{what: a quiz night, place: The Rose and Crown Pub, start: "2023-02-16 20:00"}]
    lines:
      - "count me out for thursday lol"
    expect:
      acts: [{kind: cancel}]
      promises: []

  - name: down-with-flu
    kind: cancel
    resident: Yuriko Yamamoto
    at: "13:00"
    promised: [{what: breakfast, place: Hobbs Cafe, start: "2023-02-14 09:00"}]
    lines:
      - "I've come down with the flu, so you had better not expect me at breakfast."
    expect:
      acts: [{kind: cancel}]
      promises: []

  - name: leaving-town-early
    kind: cancel
    resident: Giorgio Rossi
    at: "13:30"
    promised: [{what: a game of chess, place: Johnson Park, start: "2023-02-15 15:00"}]
    lines:
      - "Turns out my bus leaves this evening, so I'll be long gone by the time of our chess game."
    expect:
      acts: [{kind: cancel}]
      promises: []

  - name: forget-the-whole-thing
    kind: cancel
    resident: Abigail Chen
    at: "14:00"
    promised: [{what: dinner, place: The Rose and Crown Pub, start: "2023-02-14 19:00"}]
    lines:
      - "You know what, let's just forget about dinner. It was a silly idea."
    expect:
      acts: [{kind: cancel}]
      promises: []

  - name: some-other-time
    kind: cancel
    resident: Tamara Taylor
    at: "13:30"
    promised: [{what: tea, place: Hobbs Cafe, start: "2023-02-14 15:00"}]
    lines:
      - "Would you hate me if we skipped tomorrow? Some other time, maybe."
    expect:
      acts: [{kind: cancel}]
      promises: []

  - name: muss-absagen
    kind: cancel
    resident: Klaus Mueller
    at: "13:30"
    promised: [{what: lunch, place: Hobbs Cafe, start: "2023-02-14 12:30"}]
    lines:
      - "Tut mir leid, ich muss unser Mittagessen morgen absagen."
    expect:
      acts: [{kind: cancel}]
      promises: []

  - name: bail-on-the-run
    kind: cancel
    resident: Wolfgang Schulz
    at: "13:30"
    speaker: Klaus Mueller
    promised: [{what: a run, place: Johnson Park, start: "2023-02-14 17:00"}]
    lines:
      - "Wolf, I twisted my ankle. I've got to bail on our run."
    expect:
      acts: [{kind: cancel}]
      promises: []

  - name: the-ewe-is-lambing
    kind: cancel
    resident: Cassie Norma
    at: "14:30"
    world: uva
    promised: [{what: a portrait sitting, place: Village Square, start: "0001-01-02 15:00"}]
    lines:
      - "I shan't be able to sit for you after all. The ewe is near her time and I dare not leave her."
    expect:
      acts: [{kind: cancel}]
      promises: []

  - name: double-booked
    kind: cancel
    resident: Adam Smith
    at: "13:30"
    promised: [{what: a debate, place: Hobbs Cafe, start: "2023-02-15 16:00"}]
    lines:
      - "Are we still on for Wednesday?"
      - {resident: "Of course, I'm looking forward to it."}
      - "Ugh, hang on, I've double-booked myself. It's not going to happen."
    expect:
      acts: [{kind: cancel}]
      promises: []
