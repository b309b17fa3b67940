name: Maud Finch
home: Dormitory
wakes: 6am
routine:
  - {do: weeding, at: Abbey Green / park garden, when: 8am-11:30am}
abilities: {reading: 5}
knowledge: {herbs: 1}
goals: [learn every herb]
news: [I'm having a picnic at Abbey Green on May 5 from 3 pm to 4 pm.]
pastimes:
  - {do: reading, at: bookshelf, weight: 9}
