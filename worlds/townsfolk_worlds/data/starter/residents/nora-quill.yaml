# A resident with most of what can be said. Only `name` and `home` are needed.
name: Nora Quill
home: Ivy Cottage
age: 52
occupation: owner of the Kettle Cafe
works_at: Kettle Cafe      # She has a key, and works its opening hours.
traits: warm, nosy, tireless
background: Nora has run the Kettle Cafe for twenty years. She likes to be the first to know things.
currently: She is trying to get the whole street to a soup supper.
voice: are brisk and motherly
look: {hair: grey, top: red, extras: apron}

wakes: 6:30am
sleeps: 10pm
pastimes:
  - {do: taking a walk, at: Village Green, when: evening}

# What she is keen to tell. With a place, a day and an hour, it is an event that she hosts.
news:
  - I'm having a soup supper at the Kettle Cafe on May 6 from 5 pm to 7 pm.
memories:
  - My mother taught me every soup I know.
secrets:
  - I buy the scones that everyone thinks I bake.
ties:
  Tomas Reed: {summary: Tomas has had lunch at my cafe every day for years., warmth: 2}
  Wren Ashby: Wren is new here and I mean to find out why.
