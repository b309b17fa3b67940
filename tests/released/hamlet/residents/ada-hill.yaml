name: Ada Hill
home: Long House
wakes: 6am
routine:
  - {do: weeding, at: Village Green / park garden, when: 8am-11:30am}
news: [I'm having a harvest supper at the Kettle Cafe on May 5 from 12 pm to 1 pm.]
