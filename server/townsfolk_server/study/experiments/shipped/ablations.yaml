# The same two days with one faculty at a time taken away. It takes eight times as long as `valentines`, and
# more for `all-model`.
description: What does each part of a mind add to the spread of news and to keeping promises?
world: the_ville
start: "00:00"
days: 2
seeds: [0]
topics:
  - Valentine's Day party
  - Sam is running for mayor
events:
  - Valentine's Day party
conditions:
  full: {}
  no-reflection: {without: reflection}
  no-planning: {without: planning}
  no-memory: {without: memory}
  latest-n: {without: retrieval}
  no-commitments: {without: commitments}
  no-routine: {without: routine}
  all-model: {without: estimates}
