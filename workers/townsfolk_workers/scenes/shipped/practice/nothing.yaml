# Lines that look like plans, or changes of plan, and must cause nothing. Model-labelled.
scenes:
  - name: wont-make-the-open-mic
    kind: nothing
    resident: Francisco Lopez
    at: "14:00"
    lines:
      - "Heard you're on at the Rose and Crown tomorrow at 8. No way I can be there, sorry, break a leg though!"
    expect:
      not_acts: [invite, accept]
      promises: []

  - name: lets-not-meet
    kind: nothing
    resident: Carlos Gomez
    at: "12:00"
    lines:
      - "Let's NOT meet at the pub at 7 tonight. Or ever."
    expect:
      not_acts: [invite, accept]
      promises: []

  - name: stood-in-the-rain
    kind: nothing
    resident: Klaus Mueller
    at: "14:00"
    lines:
      - "last tuesday i waited outside the college from 3 till 4 for a guy who never showed lol"
    expect:
      not_acts: [invite]
      promises: []

  - name: every-morning-at-hobbs
    kind: nothing
    resident: Yuriko Yamamoto
    at: "12:20"
    lines:
      - "I usually have breakfast at Hobbs Cafe at half past eight. It's the only thing that gets me out of bed."
    expect:
      not_acts: [invite]
      promises: []

  - name: if-i-won-the-lottery
    kind: nothing
    resident: Arthur Burton
    at: "10:00"
    lines:
      - "If I ever won the lottery I'd book your whole pub on a Saturday at seven and invite everyone I know."
    expect:
      not_acts: [invite]
      promises: []

  - name: latoya-and-rajiv-have-plans
    kind: nothing
    resident: Abigail Chen
    at: "14:00"
    lines:
      - "Apparently Latoya and Rajiv are meeting at the park tomorrow at 4 to argue about the election."
    expect:
      not_acts: [invite]
      promises: []

  - name: sign-on-the-college-door
    kind: nothing
    resident: Tamara Taylor
    at: "14:00"
    lines:
      - "FYI the college library is open from 7 in the morning to 10 at night, and anyone can use it."
    expect:
      not_acts: [invite]
      promises: []

  - name: meet-me-halfway
    kind: nothing
    resident: Tom Moreno
    at: "10:30"
    lines:
      - "Five dollars for a cabbage?? Come on, meet me halfway here. Three."
    expect:
      not_acts: [invite, reschedule]
      promises: []

  - name: no-walk-in-the-park
    kind: nothing
    resident: Mei Lin
    at: "13:45"
    lines:
      - "Getting three kids to school by 8 tomorrow is going to be no walk in the park, I can tell you."
    expect:
      not_acts: [invite]
      promises: []

  - name: is-the-park-busy
    kind: nothing
    resident: Sam Moore
    at: "10:30"
    lines:
      - "Does Johnson Park get crowded on Saturdays around 11?"
    expect:
      acts: [{kind: ask}]
      not_acts: [invite]
      promises: []

  - name: were-you-at-the-pub
    kind: nothing
    resident: Ryan Park
    at: "14:10"
    lines:
      - "wait were you at the rose and crown yesterday at 5? couldve sworn i saw you"
    expect:
      not_acts: [invite]
      promises: []

  - name: reminder-of-thursday
    kind: nothing
    resident: Jane Moreno
    at: "11:30"
    promised: [{what: coffee, place: Hobbs Cafe, start: "2023-02-16 11:00"}]
    lines:
      - "Don't forget, Hobbs on Thursday at eleven! I'm really looking forward to it."
    expect:
      not_acts: [cancel, reschedule, decline]
      promises: [{place: Hobbs Cafe, start: "2023-02-16 11:00"}]

  - name: cancelled-the-gym
    kind: nothing
    resident: Wolfgang Schulz
    at: "14:00"
    promised: [{what: a run, place: Johnson Park, start: "2023-02-14 16:00"}]
    lines:
      - "I finally cancelled my gym membership. Forty bucks a month for nothing."
    expect:
      not_acts: [cancel, reschedule]
      promises: [{place: Johnson Park, start: "2023-02-14 16:00"}]

  - name: cant-wait-for-tomorrow
    kind: nothing
    resident: Maria Lopez
    at: "15:15"
    promised: [{what: gaming talk, place: Hobbs Cafe, start: "2023-02-14 15:30"}]
    lines:
      - "omg i cant wait for tomorrow, no way am i missing it"
    expect:
      not_acts: [cancel, reschedule, decline]
      promises: [{place: Hobbs Cafe, start: "2023-02-14 15:30"}]

  - name: line-from-my-novel
    kind: nothing
    resident: Hailey Johnson
    at: "15:00"
    lines:
      - "My story opens with a note that says \"Meet me at the cafe tomorrow at noon.\" Is that too much of a cliché for a first line?"
    expect:
      not_acts: [invite]
      promises: []

  - name: see-you-around
    kind: nothing
    resident: Rajiv Patel
    at: "14:30"
    lines:
      - "Anyway I've got to be at the pharmacy by 3. Nice meeting you, see you around!"
    expect:
      not_acts: [invite]
      promises: []

  - name: when-does-the-bell-ring
    kind: nothing
    world: uva
    resident: Azriel Leman
    at: "09:00"
    lines:
      - "Is morning prayer at the church at seven every day, Father, or only on Lordsday?"
    expect:
      acts: [{kind: ask}]
      not_acts: [invite]
      promises: []

  - name: stay-away-from-the-cave
    kind: nothing
    world: uva
    resident: Luke Yule
    at: "15:00"
    lines:
      - "Whatever you do, lad, don't go to the Whispering Cave at nine tonight. Or any night."
    expect:
      not_acts: [invite]
      promises: []

  - name: knights-used-to-gather
    kind: nothing
    world: uva
    resident: Bell Yule
    at: "16:00"
    lines:
      - "They tell me the old soldiers used to gather at the Alehouse on Fireday at eight, before the war thinned them out."
    expect:
      not_acts: [invite]
      promises: []

  - name: forget-the-weasel
    kind: nothing
    world: uva
    resident: Selma Reese
    at: "14:00"
    promised: [{what: a gossip, place: Village Square, start: "0001-01-02 15:00"}]
    lines:
      - "I reckon it's a weasel taking your eggs."
      - {resident: "A weasel! Two a night, neat as you please, and never a shell left behind?"}
      - "Hm, no, forget it. A weasel would make a mess."
    expect:
      not_acts: [cancel, reschedule]
      promises: [{place: Village Square, start: "0001-01-02 15:00"}]

  - name: ma-soeur-dejeune
    kind: nothing
    resident: Ayesha Khan
    at: "09:00"
    lines:
      - "Ma sœur déjeune au Hobbs Cafe demain à midi avec son patron. Elle est morte de trac."
    expect:
      not_acts: [invite]
      promises: []

  - name: if-i-were-free
    kind: nothing
    resident: Latoya Williams
    at: "14:00"
    lines:
      - "If I weren't working I'd ask you to the pub tomorrow at eight, but I am."
    expect:
      not_acts: [invite, accept, cancel, reschedule, request]
      promises: []

  - name: meeting-my-sister
    kind: nothing
    resident: Ryan Park
    at: "14:10"
    lines:
      - "I'm meeting my sister at Hobbs Cafe tomorrow at five, so I can't stay up late."
    expect:
      not_acts: [invite, accept, cancel, reschedule, request]
      promises: []

  - name: we-used-to
    kind: nothing
    resident: Sam Moore
    at: "15:00"
    lines:
      - "Jennifer says you two used to meet in the park every Friday at six."
    expect:
      not_acts: [invite, accept, cancel, reschedule, request]
      promises: []

  - name: when-does-it-open
    kind: nothing
    resident: Carmen Ortiz
    at: "11:00"
    lines:
      - "What time does the pub open on Saturday, four or five?"
    expect:
      not_acts: [invite, accept, cancel, reschedule, request]
      promises: []

  - name: you-should-go
    kind: nothing
    resident: Jane Moreno
    at: "11:30"
    lines:
      - "You ought to treat yourself to the cafe some morning, it would do you good."
    expect:
      promises: []

  - name: still-on-at-four
    kind: nothing
    resident: Adam Smith
    at: "13:30"
    promised: [{what: a debate, place: Hobbs Cafe, start: "2023-02-14 16:00"}]
    lines:
      - "Just checking, it's four tomorrow and not five, right?"
    expect:
      not_acts: [cancel, reschedule]
      promises: [{place: Hobbs Cafe, start: "2023-02-14 16:00"}]
