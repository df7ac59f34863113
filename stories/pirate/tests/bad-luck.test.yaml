name: Every throw and card goes wrong, and honest work still wins the best ending
steps:
  - Greet the parrot
  - Feed the parrot your cracker
  - expect: fondness == 1 and not has(cracker)
  - Ask to see the captain
  - Say that you can fit in a barrel
  - Ask only where to sign
  - answer: Robin
  - Visit the bosun's dice game
  - Play three rounds of dice
  - 1
  - answer: 1
    chance: [2, 3, 4]
  - 1
  - answer: 1
    chance: [2, 3, 4]
  - 1
  - answer: 1
    chance: [2, 3, 4]
  - expect: gold == 1
  - Follow the squealing to the galley
  - Toss the pigs
  - 0
  - answer: roll
    chance: [false, leftside, rightside, false, jowler, jowler]
  - Swallow it
  - Look in on Mr. Sallow's card table
  - see: the stake is 2 gold
  - Decline, without prejudice
  - Go below to the guns
  - Tell Deborah she is a beautiful cannon
  - Go in to supper
  - Drink to the captain
  - Creep closer
  - Keep it to yourself
  # Act two
  - Walk up to the bank
  - answer: pieces of 8
  - Take the chart and go
  - expect: gold == 1 and respect == 3
  - Do some honest work
  - expect: gold == 5 and respect == 2
  - Browse the stalls
  - Buy Horace the mango (3 gold)
  - Move on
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
  - Demand a trial under the articles
  - Produce the receipt
  - Leave him on the island
  - Give him directions
  - Tell him to follow the lovely turquoise water
  - see: Properly done.
  - Break the seal
  - Hold out your arm
ending: captain
