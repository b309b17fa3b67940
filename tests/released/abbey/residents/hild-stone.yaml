name: Hild Stone
home: Dormitory
wakes: 6am
routine:
  - {do: weeding, at: Abbey Green / park garden, when: 8am-11:30am}
abilities: {decree: 10, amulet: 10}
suspects: [Maud]
