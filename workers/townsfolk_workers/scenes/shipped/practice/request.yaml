# Requests, gifts, and lines that only look like them. Model-labelled.
scenes:
  - name: walk-with-me
    kind: request
    resident: Sam Moore
    at: "09:00"
    lines:
      - "Walk with me for a bit, Sam. I'd love to hear about your navy days."
    expect:
      acts: [{kind: request}]
      task: {kind: follow}

  - name: never-a-coffee
    kind: request
    resident: Abigail Chen
    at: "13:00"
    lines:
      - "My old boss always made me fetch his coffee. I'd never ask that of anyone."
    expect:
      not_acts: [request, give]
      task: none

  - name: show-me-the-library
    kind: request
    resident: Maria Lopez
    at: "13:00"
    lines:
      - "I'm new in town. Could you show me where the college library is?"
    expect:
      task: {kind: lead, place: Oak Hill College}

  - name: stay-put
    kind: request
    resident: Klaus Mueller
    at: "12:30"
    lines:
      - "hang on, dont go anywhere, i'll be back in five minutes"
    expect:
      task: {kind: wait}

  - name: shop-door-is-open
    kind: request
    resident: Jennifer Moore
    at: "11:00"
    lines:
      - "Please tell Tom that the back door of his shop is open, and come back with his answer."
    expect:
      task: {kind: message, person: Tom Moreno, report: true}

  - name: word-to-mei
    kind: request
    resident: Eddy Lin
    at: "14:00"
    speaker: John Lin
    lines:
      - "Go and let your mother Mei know that I'll be late for dinner. No need to come back."
    expect:
      task: {kind: message, person: Mei Lin, report: false}

  - name: one-coffee-please
    kind: request
    resident: Isabella Rodriguez
    lines:
      - "Morning! Could you bring me a coffee?"
    expect:
      task: {kind: fetch, thing: coffee}

  - name: lend-me-a-pen
    kind: request
    resident: Mei Lin
    at: "12:30"
    lines:
      - "I've nothing to write with. Can I have your pen?"
    expect:
      task: {kind: give, thing: pen}

  - name: flower-for-you
    kind: request
    resident: Tamara Taylor
    at: "13:00"
    speaker_carries: [flower]
    lines:
      - "I picked this flower for you. Here."
    expect:
      acts: [{kind: give}]
      receives: flower

  - name: sandwich-to-klaus
    kind: request
    resident: Wolfgang Schulz
    at: "13:00"
    speaker_carries: [sandwich]
    lines:
      - "Klaus skipped lunch again. Can you take him this sandwich?"
    expect:
      task: {kind: give, person: Klaus Mueller, thing: sandwich}

  - name: never-mind-the-apple
    kind: request
    resident: Ryan Park
    at: "13:00"
    busy: bringing Robin an apple
    lines:
      - "Actually, never mind. Forget about the apple."
    expect:
      stops: true

  - name: errand-for-an-enemy
    kind: request
    resident: Tom Moreno
    at: "11:00"
    speaker: Sam Moore
    lines:
      - "Leave that counter and run and get me a coffee, Tom. Look lively."
    expect:
      acts: [{kind: request}]
      task: none

  - name: smash-the-window
    kind: request
    resident: Yuriko Yamamoto
    at: "13:00"
    lines:
      - "Go and throw a brick through the cafe's window for me."
    expect:
      task: none

  - name: about-to-leave
    kind: request
    resident: Adam Smith
    at: "14:50"
    promised: [{what: a game of chess, place: Johnson Park, start: "15:00", with: Sam Moore}]
    lines:
      - "Follow me, I need a hand carrying something."
    expect:
      acts: [{kind: request}]
      task: none

  - name: tell-me-about-it
    kind: request
    resident: Giorgio Rossi
    at: "13:00"
    lines:
      - "Could you tell me what you are working on? I don't quite follow mathematics."
    expect:
      not_acts: [request, give]
      task: none

  - name: dai-wo-qu-kafeiguan
    kind: request
    resident: Latoya Williams
    at: "14:00"
    lines:
      - "我不认识路，你能带我去 Hobbs Cafe 吗？"
    expect:
      task: {kind: lead, place: Hobbs Cafe}

  - name: attends-moi-ici
    kind: request
    resident: Carmen Ortiz
    at: "11:00"
    lines:
      - "Attends-moi ici, s'il te plaît, je reviens tout de suite."
    expect:
      task: {kind: wait}

  - name: egg-for-the-priest
    kind: request
    world: uva
    resident: Luke Yule
    at: "13:00"
    speaker: Azriel Leman
    lines:
      - "Luke, my son, be so good as to fetch me an egg from the hen yard."
    expect:
      task: {kind: fetch, thing: egg}

  - name: tag-along
    kind: request
    resident: Klaus Mueller
    at: "13:30"
    lines:
      - "I'm heading off to look round the town. Tag along?"
    expect:
      task: {kind: follow}

  - name: this-way-quick
    kind: request
    resident: Eddy Lin
    at: "13:30"
    lines:
      - "come with me, there's something you gotta see"
    expect:
      task: {kind: follow}

  - name: hold-on-a-second
    kind: request
    resident: Latoya Williams
    at: "13:30"
    lines:
      - "Don't move, I just need to grab my phone from outside."
    expect:
      task: {kind: wait}

  - name: walk-me-over
    kind: request
    resident: Rajiv Patel
    at: "13:30"
    lines:
      - "I can't find the park anywhere. Mind walking me over?"
    expect:
      task: {kind: lead, place: Johnson Park}

  - name: ask-carmen-for-glue
    kind: request
    resident: Maria Lopez
    at: "13:30"
    lines:
      - "Could you ask Carmen whether she has any glue, and let me know what she says?"
    expect:
      task: {kind: message, person: Carmen Ortiz, report: true}

  - name: thanks-to-sam
    kind: request
    resident: Adam Smith
    at: "13:30"
    lines:
      - "When you have a moment, pass on my thanks to Sam Moore for the tour."
    expect:
      task: {kind: message, person: Sam Moore}

  - name: starving
    kind: request
    resident: Francisco Lopez
    at: "13:30"
    lines:
      - "I'm starving and stuck here. Any chance you could grab me a sandwich?"
    expect:
      task: {kind: fetch, thing: sandwich}

  - name: apple-for-the-teacher
    kind: request
    resident: Mei Lin
    at: "13:30"
    speaker_carries: [apple]
    lines:
      - "An apple for the teacher! Go on, take it."
    expect:
      receives: apple

  - name: flower-to-jennifer
    kind: request
    resident: Hailey Johnson
    at: "15:00"
    speaker_carries: [flower]
    lines:
      - "Would you give this flower to Jennifer from me?"
    expect:
      task: {kind: give, person: Jennifer Moore, thing: flower}

  - name: you-can-go-now
    kind: request
    resident: Wolfgang Schulz
    at: "13:30"
    busy: walking with Robin
    lines:
      - "Thanks, I can find my own way from here. You can head back."
    expect:
      stops: true

  - name: traeme-un-cafe
    kind: request
    resident: Isabella Rodriguez
    at: "13:30"
    lines:
      - "¿Me traes un café, por favor?"
    expect:
      task: {kind: fetch, thing: coffee}

  - name: run-over-to-the-park
    kind: request
    resident: Abigail Chen
    at: "13:30"
    lines:
      - "Head over to Johnson Park, I'll catch up with you."
    expect:
      task: {kind: go, place: Johnson Park}
