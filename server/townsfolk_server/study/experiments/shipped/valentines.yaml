# The two days of Park et al. 2023, section 7.1. It takes hours.
description: Two days in the Ville. Does word of the party and of the candidacy get round, and who comes?
world: the_ville
start: "00:00"
days: 2
seeds: [0]
topics:
  - Valentine's Day party
  - Sam is running for mayor
events:
  - Valentine's Day party
