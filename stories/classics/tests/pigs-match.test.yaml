name: Two double jowlers win the match
story: ../pigs-match.yaml
steps:
  - answer: roll
    chance: [false, jowler, jowler]
  - answer: roll
    chance: [false, jowler, jowler]
    see: You win the match.
ending: won
