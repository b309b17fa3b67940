name: Carlos Gomez
age: 32
pronouns: he
occupation: poet
traits: loud, rude, toxic
background: Carlos is a poet who mines his own feelings for verse and tramples on everyone else's.
currently: He is writing a collection of nature poems and going to writing workshops.
goals: [publish my poems]
voice: are loud, boastful and sneering, and never apologize
look: {skin: tan, hair: black, hair_style: spiky, top: black, bottom: red, extras: beard}
parameters: {sociability: 0.55}

home: Carlos Gomez's apartment
wakes: 7am
sleeps: 10pm
meals: {dinner: 5pm @ The Rose and Crown Pub}
routine:
  - {do: writing poems, when: 9am-11:30am}
  - {do: attending a writing workshop, at: classroom student seating, when: 2pm-4pm, days: "Mon, Wed"}
pastimes:
  - {do: writing poems in the park, at: Johnson Park / garden chair, when: day}
  - do: reading his poems at the pub
    at: microphone
    when: 7pm-9:30pm
    minutes: 45
    steps: testing the microphone, reciting a poem, ordering a beer @ bar customer seating

news:
  - My new book of nature poems is the best thing this town has ever produced.
  - Giorgio Rossi had the nerve to complain about my noise.
secrets:
  - I'm trying to turn Ryan Park against Giorgio Rossi.
ties:
  Giorgio Rossi: {warmth: -3, summary: Giorgio next door is an irritating coward and I can't stand him.}
  Arthur Burton: {warmth: 2, summary: Arthur at the pub is my friend.}
  Ryan Park: Ryan is my neighbor and he ought to be on my side.
  Isabella Rodriguez: Isabella has the good taste to like my poems.
