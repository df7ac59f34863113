name: Blunders all the way, and a rescue bought with a cracker
steps:
  - Take the torch
  - expect: has(torch)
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
  - answer: 8
  - see: Fourrr guns
  - Step back and think
  - Give it up and go to the tavern
  - Call it a night
  - Run on ahead
  # Act three
  - Leave her to it
  - Help Nudge look for omens
  - Cut it loose
  - Sing to her
  - Dive for the rum
  - Take her in
  - Pass to the south
  - Steer for the black water
  - Hug the little Sister
  # Act four
  - Stride boldly over the mat
  - Risk the bridge
  - choose: Stare it down
    chance: [false]
  - Fend it off with the torch
  - Stay for tea
  - Give her your cracker
  - expect: ma_is_friendly
  - Thank her and go on up the hill
  - Feel your way down in the dark
  - Jump
  - answer: rum
  - Try another word
  - answer: treasure
  - see: it would come out as bubbles
  - Swim out and fetch Agnes
  - Wheel the chest back to the crew
  # Act five
  - Demand a trial under the articles
  - Rest your case
  - Shout for Mrs. Smith
  - Leave him on the island
  - Let Agnes answer
  - choose: Hope
    chance: [true]
  - Break the seal
  - Hold out your arm
  - see: You come to nothing
ending: fair_share
