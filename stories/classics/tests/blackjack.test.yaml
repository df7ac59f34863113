name: One card too many
story: ../blackjack.yaml
chance: [4, 10]
steps:
  - answer: hit
    chance: [9]
    see: (total=23)
ending: lost
