name: Piers Lark
home: Dormitory
wakes: 6am
routine:
  - {do: weeding, at: Abbey Green / park garden, when: 8am-11:30am}
identity: I stole the silver bell.
