name: Ben Moss
home: Long House
wakes: 6am
routine:
  - {do: weeding, at: Village Green / park garden, when: 8am-11:30am}
