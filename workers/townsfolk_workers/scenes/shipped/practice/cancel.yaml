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
