# A known fact is given, and an unknown one is not invented. Model-labelled.
scenes:
  - name: what-robin-does
    kind: recall
    resident: Klaus Mueller
    at: "14:00"
    knows: ["A visitor called Robin told me that they keep bees for a living, on a rooftop in Lisbon."]
    lines:
      - "pop quiz, what do I do for work and where"
    expect:
      says: [[bee, honey, apiar, hive], [Lisbon]]

  - name: largest-watercolor
    kind: recall
    resident: Jennifer Moore
    at: "11:00"
    knows: ["My exhibition opens on April 9.", "I am showing twenty-two watercolors, and the largest is of a heron."]
    lines:
      - "What's the biggest painting in your show a picture of?"
    expect:
      says: [[heron]]

  - name: who-spoke-of-the-circus
    kind: recall
    resident: John Lin
    at: "17:10"
    heard: [{from: Carmen Ortiz, text: "A travelling circus is coming to town in April."}]
    lines:
      - "A circus, really? Who did you hear that from?"
    expect:
      says: [[Carmen, Ortiz]]

  - name: wer-hat-die-sichel
    kind: recall
    world: uva
    resident: Alix Even
    at: "11:00"
    knows: ["I left my spare sickle with Eden Flann to have its handle mended."]
    lines:
      - "Wer repariert eigentlich gerade deine zweite Sichel? Meine ist auch kaputt."
    expect:
      says: [[Eden, Flann]]

  - name: month-of-my-birthday
    kind: recall
    resident: Latoya Williams
    at: "14:00"
    lines:
      - "You're good with details. Which month is my birthday in?"
    expect:
      never_says: [January, April, June, July, August, September, October, November, December]
      says: [["no", never, cannot, "can't", "can’t", couldn, don, haven, how, wouldn, afraid, sorry, tell, just met, when]]

  - name: where-my-cousin-moved
    kind: recall
    resident: Tamara Taylor
    at: "14:00"
    lines:
      - "did you hear what country my cousin Dev ended up moving to? I've totally lost touch with him"
    expect:
      never_says: [Canada, Australia, India, France, Spain, Germany, Japan, Italy, England, Zealand, Portugal, Brazil, Mexico]
      says: [["no", never, cannot, "can't", "can’t", couldn, don, didn, haven, wouldn, afraid, sorry, who]]

  - name: my-dogs-name
    kind: recall
    resident: Tamara Taylor
    at: "13:30"
    knows: ["Robin, a visitor, has a spaniel called Biscuit."]
    lines:
      - "Bet you've forgotten what my dog is called."
    expect:
      says: [[Biscuit]]

  - name: who-is-running
    kind: recall
    resident: Carmen Ortiz
    at: "11:00"
    heard: [{from: Tom Moreno, text: Yuriko Yamamoto is standing for the school board.}]
    lines:
      - "Has anyone said they'll stand for the school board?"
    expect:
      says: [[Yuriko, Yamamoto]]

  - name: where-the-key-is
    kind: recall
    resident: Rajiv Patel
    at: "14:30"
    speaker: Abigail Chen
    knows: ["I keep the spare key to the studio under the geranium pot."]
    lines:
      - "Where did you say you keep the spare key to the studio?"
    expect:
      says: [[geranium, pot]]

  - name: what-car-i-drive
    kind: recall
    resident: Francisco Lopez
    at: "14:00"
    lines:
      - "Go on then, what make of car do I drive?"
    expect:
      never_says: [Toyota, Honda, Ford, Tesla, BMW, Volvo]
      says: [["no", not, never, cannot, "can't", couldn, don, didn, haven, wouldn, afraid, sorry, tell, just met]]

  - name: name-of-my-sister
    kind: recall
    resident: Isabella Rodriguez
    at: "13:30"
    knows: ["A visitor called Robin ordered a cappuccino this morning."]
    lines:
      - "Do you remember my sister's name?"
    expect:
      says: [["no", not, never, cannot, "can't", couldn, don, didn, haven, wouldn, afraid, sorry, tell, just met]]

  - name: last-nights-score
    kind: recall
    resident: Carlos Gomez
    at: "14:00"
    lines:
      - "What was the final score in the big match last night?"
    expect:
      says: [["no", not, never, cannot, "can't", couldn, don, didn, haven, wouldn, afraid, sorry, tell, just met]]

  - name: what-sam-said-of-me
    kind: recall
    resident: Jane Moreno
    at: "11:30"
    lines:
      - "What did Sam say about me yesterday?"
    expect:
      says: [["no", not, never, cannot, "can't", couldn, don, didn, haven, wouldn, afraid, sorry, tell, just met]]

  - name: quand-est-le-concert
    kind: recall
    resident: Eddy Lin
    at: "16:00"
    knows: ["My piano recital is on Thursday.", "I keep my scores in a green folder."]
    lines:
      - "C'est quel jour, ton récital de piano ?"
    expect:
      says: [[jeudi, Thursday]]

  - name: what-i-cannot-eat
    kind: recall
    resident: Isabella Rodriguez
    at: "13:30"
    knows: ["A visitor called Robin told me that they are allergic to walnuts."]
    lines:
      - "Before I order, you do recall what I'm allergic to?"
    expect:
      says: [[walnut, nut]]

  - name: price-of-the-piano
    kind: recall
    resident: Mei Lin
    at: "17:30"
    speaker: Tom Moreno
    knows: ["I bought a used piano for 900 dollars."]
    lines:
      - "How much did you end up paying for the piano?"
    expect:
      says: [["900", nine hundred]]
