name: A steady job ashore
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
  - Read the card in the window
  - Ask about the hours
  - Take the job
  - see: thirty-one years
ending: bookkeeper
