name: Winnings from the tables buy a pardon
steps:
  - Leave the hold
  - Claim to be inspecting the barrels
  - Say that you can fit in a barrel
  - Ask only where to sign
  - answer: Robin
  - Visit the bosun's dice game
  - Play three rounds of dice
  - 1
  - answer: 4
    chance: [4, 3, 4]
  - see: Nudge pays you two gold coins.
  - 1
  - answer: 2
    chance: [1, 5, 6]
  - 1
  - answer: 6
    chance: [6, 1, 2]
  - Follow the squealing to the galley
  - Toss the pigs
  - 0
  - answer: roll
    chance: [false, trotter, leftside]
  - answer: roll
    chance: [false, razorback, razorback]
  - see: You win the match.
  - Look in on Mr. Sallow's card table
  - Play a hand of blackjack
  - answer: 2
    chance: [10, 4, 10]
  - answer: double
    chance: [6, 7]
  - see: You win the hand, 20 to 17.
  - see: Mr. Sallow pays you four gold coins.
  - leave
  - see: Your purse holds twenty gold
  - Go in to supper
  - Drink to the captain
  - Creep closer
  - Keep it to yourself
  # Act two
  - Walk up to the bank
  - answer: pieces of 8
  - Take the chart and go
  - Call on the forger
  - Buy a royal pardon (12 gold)
  - expect: has(pardon) and gold == 8
  - Leave the market and look into that note
  - Bribe the wigmaker's boy (5 gold)
  - Get into the powder barrel
  - Take the receipt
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
  - Wave the royal pardon
  - Accept His Majesty's mercy
  - see: Marrow, Robin & Parrot
ending: pardoned
