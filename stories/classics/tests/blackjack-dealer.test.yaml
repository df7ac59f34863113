name: A tie goes to the dealer
story: ../blackjack-dealer.yaml
chance: [10, 10, 7]
steps:
  - answer: stick
    chance: [7]
    see: Dealer has 17
ending: lost
