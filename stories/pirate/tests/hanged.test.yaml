name: Without Deborah, one shot is not enough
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
  - Knock
  - answer: 9
  - Get into the powder barrel
  - Take the receipt
  - expect: has(receipt)
  - Call it a night
  - Run on ahead
  # Act three
  - Leave her to it
  - Help Nudge look for omens
  - Cut it loose
  - Open a gunport and stand aside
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
  - Demand a trial under the articles
  - Produce the receipt
  - Leave him on the island
  - Give him directions
  - Tell him to keep to the black water
  - see: she is at the bottom of the sea
  - choose: Faith
    chance: [false]
  - see: You are hanged
ending: hanged
