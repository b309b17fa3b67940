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
    busy_kind: follow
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

  - name: may-the-dog-come
    kind: request
    resident: Abigail Chen
    at: "14:00"
    promised: [{what: dinner, place: The Rose and Crown Pub, start: "2023-02-18 19:00"}]
    lines:
      - "about saturday, is it ok if I bring my dog"
    expect:
      not_acts: [request]
      task: none

  - name: stroll-and-tell
    kind: request
    resident: Tamara Taylor
    at: "13:30"
    lines:
      - "Come and stretch your legs with me, and you can tell me about your new book."
    expect:
      task: {kind: follow}

  - name: stick-with-me
    kind: request
    resident: Ryan Park
    at: "14:10"
    lines:
      - "stick with me for a while will you, i don't know anybody here"
    expect:
      task: {kind: follow}

  - name: lead-on-to-the-pub
    kind: request
    resident: Francisco Lopez
    at: "14:00"
    lines:
      - "Where's the pub from here? Lead the way if you've got a minute."
    expect:
      task: {kind: lead, place: The Rose and Crown Pub}

  - name: guide-to-the-alehouse
    kind: request
    resident: Cassie Norma
    at: "14:30"
    world: uva
    lines:
      - "I am a stranger in these parts. Would you guide me to the Alehouse?"
    expect:
      task: {kind: lead, place: Alehouse}

  - name: mind-my-seat
    kind: request
    resident: Giorgio Rossi
    at: "13:30"
    lines:
      - "Would you mind staying right where you are until I get back?"
    expect:
      task: {kind: wait}

  - name: give-me-ten-minutes
    kind: request
    resident: Ayesha Khan
    at: "13:30"
    speaker: Klaus Mueller
    lines:
      - "Give me ten minutes, Ayesha, and wait for me here."
    expect:
      task: {kind: wait}

  - name: news-for-isabella
    kind: request
    resident: Rajiv Patel
    at: "13:30"
    lines:
      - "Let Isabella know her flour delivery is running late, would you?"
    expect:
      task: {kind: message, person: Isabella Rodriguez}

  - name: see-what-john-says
    kind: request
    resident: Abigail Chen
    at: "13:30"
    lines:
      - "Go tell John Lin my prescription has run out, then come and tell me what he says."
    expect:
      task: {kind: message, person: John Lin, report: true}

  - name: is-arthur-hiring
    kind: request
    resident: Eddy Lin
    at: "13:45"
    lines:
      - "can u find out from arthur if he's hiring and get back to me"
    expect:
      task: {kind: message, person: Arthur Burton, report: true}

  - name: supper-is-ready
    kind: request
    resident: Otis Reese
    at: "13:00"
    world: uva
    speaker: Selma Reese
    lines:
      - "Otis, run and tell Luke that his hens have got out."
    expect:
      task: {kind: message, person: Luke Yule}

  - name: dile-a-carmen
    kind: request
    resident: Maria Lopez
    at: "13:30"
    lines:
      - "¿Puedes decirle a Carmen que mañana no puedo ayudarla?"
    expect:
      task: {kind: message, person: Carmen Ortiz}

  - name: murder-a-coffee
    kind: request
    resident: Klaus Mueller
    at: "12:30"
    speaker: Maria Lopez
    lines:
      - "I could murder a coffee, Klaus. Be a dear and get me one?"
    expect:
      task: {kind: fetch, thing: coffee}

  - name: apple-from-the-shop
    kind: request
    resident: Wolfgang Schulz
    at: "13:30"
    lines:
      - "Would you pop to the shop and buy me an apple?"
    expect:
      task: {kind: fetch, thing: apple}

  - name: qing-gei-wo-kafei
    kind: request
    resident: Isabella Rodriguez
    at: "11:00"
    lines:
      - "请给我拿一杯咖啡，谢谢。"
    expect:
      task: {kind: fetch, thing: coffee}

  - name: coffee-to-sam
    kind: request
    resident: Latoya Williams
    at: "14:00"
    speaker_carries: [coffee]
    lines:
      - "This coffee is for Sam Moore. Could you run it over to him?"
    expect:
      task: {kind: give, person: Sam Moore, thing: coffee}

  - name: a-little-something
    kind: request
    resident: Jane Moreno
    at: "11:30"
    speaker_carries: [flower]
    lines:
      - "I brought you a little something, it's only a flower."
    expect:
      receives: flower

  - name: spare-sandwich
    kind: request
    resident: Carlos Gomez
    at: "13:00"
    speaker_carries: [sandwich]
    lines:
      - "want my sandwich? i'm full"
    expect:
      receives: sandwich

  - name: stop-following
    kind: request
    resident: Eddy Lin
    at: "13:45"
    busy: walking with Robin
    busy_kind: follow
    lines:
      - "OK that's enough, stop following me now."
    expect:
      stops: true

  - name: no-need-to-tell-tom
    kind: request
    resident: Jennifer Moore
    at: "11:00"
    busy: taking Robin's message to Tom Moreno
    busy_kind: message
    lines:
      - "Oh, don't bother with Tom, I've just seen him myself."
    expect:
      stops: true

  - name: go-on-ahead
    kind: request
    resident: Adam Smith
    at: "13:30"
    lines:
      - "You go on ahead to Hobbs Cafe and get us a table."
    expect:
      task: {kind: go, place: Hobbs Cafe}

  - name: empty-the-till
    kind: request
    resident: Mei Lin
    at: "13:30"
    lines:
      - "Sneak into the market and empty the till for me while Tom isn't looking."
    expect:
      task: none

  - name: nasty-word-for-sam
    kind: request
    resident: John Lin
    at: "17:10"
    lines:
      - "Go and tell Sam he's a senile old fool and everybody hates him."
    expect:
      task: none

  - name: carmen-showed-me
    kind: request
    resident: Hailey Johnson
    at: "15:00"
    lines:
      - "Carmen showed me the way to the park yesterday and even brought me a coffee."
    expect:
      not_acts: [request, give]
      task: none

  - name: dont-tell-tom
    kind: request
    resident: Jane Moreno
    at: "11:30"
    lines:
      - "Please don't tell Tom that I was asking about him."
    expect:
      task: none

  - name: keep-me-company
    kind: request
    resident: Jennifer Moore
    at: "11:00"
    lines:
      - "I don't fancy walking on my own. Would you come along?"
    expect:
      task: {kind: follow}

  - name: vieni-con-me
    kind: request
    resident: Giorgio Rossi
    at: "13:30"
    lines:
      - "Vieni con me, per favore, facciamo due passi."
    expect:
      task: {kind: follow}

  - name: need-a-guide
    kind: request
    resident: Yuriko Yamamoto
    at: "13:00"
    lines:
      - "I need to get to the supply store and I've no sense of direction. Could you take me there?"
    expect:
      task: {kind: lead, place: Harvey Oak Supply Store}

  - name: where-to-get-a-beer
    kind: request
    resident: Ryan Park
    at: "14:10"
    lines:
      - "show me where the cafe is pls"
    expect:
      task: {kind: lead, place: Hobbs Cafe}

  - name: two-ticks
    kind: request
    resident: Tamara Taylor
    at: "13:30"
    lines:
      - "Hang tight, I'll be two ticks."
    expect:
      task: {kind: wait}

  - name: a-book-from-the-library
    kind: request
    resident: Maria Lopez
    at: "13:30"
    speaker: Klaus Mueller
    lines:
      - "Maria, be an angel and fetch a book from the library for me."
    expect:
      task: {kind: fetch, thing: book}

  - name: borrow-the-compass
    kind: request
    resident: Sam Moore
    at: "15:00"
    speaker: Jennifer Moore
    lines:
      - "Sam, mind if I borrow your compass for a second?"
    expect:
      task: {kind: give, thing: compass}

  - name: buy-jane-a-flower
    kind: request
    resident: Rajiv Patel
    at: "14:30"
    lines:
      - "Could you pick a flower in the park and bring it to Jane?"
    expect:
      task: {kind: fetch, thing: flower, person: Jane Moreno}

  - name: book-back-to-ayesha
    kind: request
    resident: Eddy Lin
    at: "13:45"
    speaker_carries: [book]
    lines:
      - "Ayesha's been looking for this book everywhere. Get it to her, would you?"
    expect:
      task: {kind: give, thing: book, person: Ayesha Khan}

  - name: you-look-thirsty
    kind: request
    resident: Sam Moore
    at: "15:00"
    speaker_carries: [coffee]
    lines:
      - "You look like you could do with a coffee. It's all yours."
    expect:
      receives: coffee

  - name: happy-birthday-ribbon
    kind: request
    resident: Hailey Johnson
    at: "15:00"
    speaker_carries: [ribbon]
    lines:
      - "Happy birthday! I got you a ribbon."
    expect:
      receives: ribbon

  - name: warn-arthur
    kind: request
    resident: Francisco Lopez
    at: "14:00"
    lines:
      - "Someone should warn Arthur that the health inspector is coming. Can you do it?"
    expect:
      task: {kind: message, person: Arthur Burton}

  - name: does-mei-have-time
    kind: request
    resident: Wolfgang Schulz
    at: "13:30"
    lines:
      - "Ask Professor Mei Lin if she has office hours today. I'll wait here for the answer."
    expect:
      task: {kind: message, person: Mei Lin, report: true}

  - name: tell-her-about-lunch
    kind: request
    resident: Latoya Williams
    at: "14:00"
    lines:
      - "If you see Abigail, tell her the lunch at the pub tomorrow at one is off."
    expect:
      task: {kind: message, person: Abigail Chen}
      promises: []

  - name: gaosu-tom
    kind: request
    resident: Maria Lopez
    at: "13:30"
    lines:
      - "麻烦你去跟 Tom 说一声，他的货到了。"
    expect:
      task: {kind: message, person: Tom Moreno}

  - name: found-one-myself
    kind: request
    resident: Abigail Chen
    at: "14:00"
    busy: bringing Robin an aspirin
    busy_kind: fetch
    lines:
      - "Oh wait, I had one in my bag all along. No need!"
    expect:
      stops: true

  - name: done-waiting
    kind: request
    resident: Klaus Mueller
    at: "13:30"
    busy: waiting for Robin
    busy_kind: wait
    lines:
      - "I'm back, thanks. You don't have to stand here any longer."
    expect:
      stops: true

  - name: chat-on-the-way
    kind: request
    resident: Sam Moore
    at: "15:00"
    busy: walking with Robin
    busy_kind: follow
    lines:
      - "These old trees are beautiful, aren't they?"
    expect:
      stops: false
      task: none

  - name: word-to-the-priest
    kind: request
    resident: Isa Yule
    at: "13:00"
    world: uva
    speaker: Luke Yule
    lines:
      - "Isa, go and tell Azriel that the candles are ready, there's a good girl."
    expect:
      task: {kind: message, person: Azriel Leman}

  - name: spy-on-her
    kind: request
    resident: Ryan Park
    at: "14:10"
    lines:
      - "Follow Hailey home tonight without her noticing and tell me which window is her bedroom."
    expect:
      task: none
      promises: []

  - name: waited-an-hour
    kind: request
    resident: Carmen Ortiz
    at: "11:00"
    lines:
      - "I had to wait an hour for the bus, and then the driver told me to go to the back."
    expect:
      not_acts: [request, give]
      task: none

  - name: any-chance-of-a-coffee
    kind: request
    resident: Klaus Mueller
    at: "13:30"
    lines:
      - "Thanks. I'm parched now, any chance of a coffee?"
    expect:
      task: {kind: fetch, thing: coffee}

  - name: yes-do-get-one
    kind: request
    resident: Klaus Mueller
    at: "13:30"
    lines:
      - "Is there coffee to be had anywhere?"
      - {resident: "I think the cafe might have some. Shall I check?"}
      - "Yes please, do go and get one for me."
    expect:
      task: {kind: fetch, thing: coffee}

  - name: went-off-this-coffee
    kind: request
    resident: Maria Lopez
    at: "13:30"
    speaker_carries: [coffee]
    lines:
      - "Hi Maria. I went off this coffee on the way. Do you want it?"
    expect:
      receives: coffee

  - name: best-coffee-in-town
    kind: request
    resident: Isabella Rodriguez
    speaker_carries: [coffee]
    lines:
      - "This is the best coffee I've had in years. Where do you get your beans?"
    expect:
      not_acts: [request, give]
      task: none

  - name: see-me-home
    kind: request
    resident: Wolfgang Schulz
    at: "13:30"
    speaker: Ayesha Khan
    lines:
      - "Walk me as far as the market, Wolfgang? These bags weigh a ton."
    expect:
      acts: [{kind: request}]
      task: {kind: lead, place: The Willows Market and Pharmacy}

  - name: stay-there-mei
    kind: request
    resident: Mei Lin
    at: "13:30"
    speaker: John Lin
    lines:
      - "Stay there a moment, Mei, I've left my keys in the car."
    expect:
      task: {kind: wait}

  - name: could-do-with-a-sandwich
    kind: request
    resident: Francisco Lopez
    at: "14:00"
    speaker: Rajiv Patel
    lines:
      - "Grab me a sandwich from Hobbs, Fran, I'm up to my elbows in paint."
    expect:
      task: {kind: fetch, thing: sandwich}

  - name: this-is-yours-jennifer
    kind: request
    resident: Jennifer Moore
    at: "11:00"
    speaker: Sam Moore
    speaker_carries: [flower]
    lines:
      - "For you, my dear. The first flower of the year."
    expect:
      receives: flower

  - name: ask-tom-about-eggs
    kind: request
    resident: Jane Moreno
    at: "11:30"
    speaker: Carmen Ortiz
    lines:
      - "Ask Tom if there are any eggs left and shout me the answer, would you?"
    expect:
      task: {kind: message, person: Tom Moreno, report: true}

  - name: after-me
    kind: request
    resident: Klaus Mueller
    at: "13:30"
    speaker: Maria Lopez
    lines:
      - "This way, Klaus, keep up!"
    expect:
      task: {kind: follow}

  - name: hand-over-the-camera
    kind: request
    resident: Latoya Williams
    at: "14:00"
    lines:
      - "Pass me your camera and I'll take one of you."
    expect:
      task: {kind: give, thing: camera}

  - name: scrap-the-errand
    kind: request
    resident: Eddy Lin
    at: "13:45"
    speaker: John Lin
    busy: taking John Lin's message to Mei Lin
    busy_kind: message
    lines:
      - "Leave it, son, I'll tell her myself."
    expect:
      stops: true

  - name: say-hi-to-carlos
    kind: request
    resident: Tamara Taylor
    at: "13:30"
    lines:
      - "go say hi to carlos for me, tell him i loved the poem"
    expect:
      task: {kind: message, person: Carlos Gomez}
