name: An empty purse, and the love of the parrot but not of the crew
steps:
  - Greet the parrot
  - Feed the parrot your cracker
  - expect: fondness == 1 and not has(cracker)
  - Claim to be inspecting the barrels
  - Say that you can fit in a barrel
  - Ask only where to sign
  - answer: Robin
  - Look in on Mr. Sallow's card table
  - Play a hand of blackjack
  - answer: 2
    chance: [10, 10, 6]
  - answer: hit
    chance: [10]
  - leave
  - expect: gold == 2
  - Visit the bosun's dice game
  - Play three rounds of dice
  - 1
  - answer: 1
    chance: [2, 3, 4]
  - 1
  - answer: 1
    chance: [2, 3, 4]
  - expect: gold == 0
  - Follow the squealing to the galley
  - Toss the pigs
  - 0
  - answer: roll
    chance: [false, leftside, rightside, false, jowler, jowler]
  - Pour it through a crack in the floor
  - Go in to supper
  - Drink to the captain
  - Creep closer
  - Keep it to yourself
  # Act two
  - Walk up to the bank
  - answer: pieces of 8
  - Take the chart and go
  - Do some honest work
  - Browse the stalls
  - Buy Horace the mango (3 gold)
  - Move on
  - Leave the market and look into that note
  - Give it up and go to the tavern
  - Call it a night
  - Run on ahead
  # Act three
  - Leave her to it
  - Take a fencing lesson from Mrs. Gammon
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
  - Poke the thing he loves
  - Sentence him to a bowl of the stew
  - Let Agnes answer
  - Deborah
  - Make the crew wash first
  - Look modestly out to sea
  - see: The ship goes to Young Pip
  - expect: respect < 5
ending: treasurer
