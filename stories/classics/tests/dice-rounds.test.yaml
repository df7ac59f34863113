name: Play stops when the purse is empty
story: ../dice-rounds.yaml
steps:
  - 5
  - 1
  - answer: 6
    chance: [1, 2, 3]
    see: You have a total of 0 gold coins.
ending: poorer
