name: The best ending, with every game won and every puzzle solved
steps:
  - Greet the parrot
  - Feed the parrot your cracker
  - expect: fondness == 1 and not has(cracker)
  - Ask to see the captain
  - Say that you can do sums
  - Ask a question
  - What was your mother like?
  - Is anyone chasing us?
  - That is all
  - answer: Robin
  - see: Rrrobin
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
  - answer: hit
    chance: [6]
  - answer: stick
    chance: [7]
  - see: You win the hand, 20 to 17.
  - leave
  - expect: gold == 19
  - Go below to the guns
  - Tell Deborah she is a beautiful cannon
  - Climb to the crow's nest
  - Sit with him a while
  - Ask how Old Ma was lost
  - Ask about the parrot
  - Climb down
  - Have a word with Horace
  - Teach him to say something
  - answer: hello!
  - see: hello! arrrr
  - at: deck
  - Go in to supper
  - Drink to absent friends
  - Send Horace
  - see: COMMO DOREW AITAT THEWI GSHOP
  - Wake the captain
  # Act two
  - Swagger up to the bank
  - answer: swordfish
  - see: No numeral
  - Try another password
  - answer: pieces of 8
  - Ask how a dead woman pays rent
  - Browse the stalls
  - Buy Horace the mango (3 gold)
  - Buy a torch (3 gold)
  - Move on
  - Get a tattoo (2 gold)
  - answer: mizzen
  - see: 26 points
  - Call on the forger
  - Say you are just looking
  - Leave the market and look into that note
  - Knock
  - answer: 9
  - Put on a wig and join the shelf
  - Take the receipt
  - Stand the crew a round (4 gold)
  - See what Mr. Sallow wants
  - Tell him Horace is not for sale
  - Call it a night
  - Help carry Young Pip aboard
  # Act three
  - Show her the receipt
  - Read the ship's accounts, for pleasure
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
  - Stay for tea
  - Ask why Ma Marrow disappeared
  - Say that the daughter is a fine captain
  - Ask about the door
  - Thank her and go on up the hill
  - Light the torch, at arm's length from Horace
  - answer: barrel-roller
  - see: clicks 12 times
  - Try another word
  - answer: please
  - see: please arrrr
  - Hold the will up to the light
  - Wheel the chest back to the crew
  # Act five
  - Demand a trial under the articles
  - Explain the ship's accounts
  - Call Horace as a witness
  - Make him assistant to the cabin boy
  - Give him directions
  - Tell him to follow the lovely turquoise water
  - see: Properly done.
  - Break the seal
  - Hold out your arm
  - see: [Captain Robin, "Achievement: Skipper"]
  - screen: papers
    see: Robin, pirate
  - expect: fondness == 3 and respect >= 5
ending: captain
