name: Odo Grey
home: Dormitory
wakes: 6am
routine:
  - {do: weeding, at: Abbey Green / park garden, when: 8am-11:30am}
abilities: {chant: 10, arrest: 10}
suspects: [Piers]
convictions: {the Rule: 100}
