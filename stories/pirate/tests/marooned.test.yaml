name: No proof, no friends and no swordsmanship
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
  - Cut it loose
  - Sing to her
  - Dive for Horace
  - Take her in
  - Pass to the south
  - Steer for the black water
  - Hug the little Sister
  # Act four
  - Wipe your feet
  - Ride in the basket
  - Ask the way to the treasure
  - Feel your way down in the dark
  - Duck
  - answer: please
  - at: vault
  - Wheel the chest back to the crew
  # Act five
  - Challenge him to a duel
  - choose: Shut your eyes and swing
    chance: [false]
  - expect: not ma_is_friendly
  - Say that you will be writing to complain
  - see: letter of complaint
ending: marooned
