# The speaker moves a standing promise to another day, hour or place. Model-labelled.
scenes:
  - name: ninety-minutes-back
    kind: reschedule
    resident: Abigail Chen
    at: "09:10"
    promised: [{what: sketching together, place: Johnson Park, start: "2023-02-13 14:00"}]
    lines:
      - "running way behind today, ok if we push our thing back an hour and a half?"
    expect:
      acts: [{kind: reschedule, start: "2023-02-13 15:30"}]
      promises: [{place: Johnson Park, start: "2023-02-13 15:30"}]

  - name: sunday-for-saturday
    kind: reschedule
    resident: Yuriko Yamamoto
    at: "17:00"
    speaker: Jennifer Moore
    promised: [{what: tea, place: Hobbs Cafe, start: "2023-02-18 15:00"}]
    lines:
      - "The framer is coming on Saturday, dear. Might we have our tea on Sunday at eleven instead?"
    expect:
      acts: [{kind: reschedule, start: "2023-02-19 11:00"}]
      promises: [{place: Hobbs Cafe, start: "2023-02-19 11:00"}]

  - name: lieber-im-park
    kind: reschedule
    resident: Klaus Mueller
    at: "14:00"
    promised: [{what: a chat about his paper, place: Hobbs Cafe, start: "2023-02-15 15:00"}]
    lines:
      - "Am Mittwoch soll die Sonne scheinen. Treffen wir uns lieber im Johnson Park statt im Café? Die Uhrzeit bleibt."
    expect:
      acts: [{kind: reschedule, place: Johnson Park}]
      promises: [{place: Johnson Park, start: "2023-02-15 15:00"}]
