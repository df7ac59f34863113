name: Two matches win two coins
story: ../dice.yaml
steps:
  - answer: 4
    chance: [4, 3, 4]
    see: You won two gold coins.
ending: won
