name: Four leaks sink the ship
steps:
  - Leave the hold
  - Claim to be inspecting the barrels
  - Say that you can fit in a barrel
  - Ask only where to sign
  - answer: Robin
  - Go in to supper
  - Drink to the captain
  - Creep closer
  - Keep it to yourself
  # Act two
  - Walk up to the bank
  - answer: pieces of 8
  - Take the chart and go
  - Leave the market and look into that note
  - Give it up and go to the tavern
  - Call it a night
  - Run on ahead
  # Act three
  - Leave her to it
  - Help Nudge look for omens
  - choose: Climb up and take it in
    chance: [false]
  - Sing to her
  - Dive for Horace
  - Read the chart once more
  - see: Pass the Bishop
  - Take her in
  - Pass to the north
  - Steer for the green water
  - expect: leaks == 3
  - Hug the tall Sister
ending: wrecked
