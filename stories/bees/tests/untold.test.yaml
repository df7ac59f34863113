name: The bus is always there
steps:
  - Get off the bus
  - Wait for the bus
  - Stay after all
  - at: green
  - Wait for the bus
  - Go back to town
  - see: the wrong bee
ending: untold
