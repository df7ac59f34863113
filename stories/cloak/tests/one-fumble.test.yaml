name: A disturbance of 1 still wins, and the way out adds nothing
steps:
  - Go south
  - Feel around
  - Go north
  - expect: disturbance == 1
  - Go west
  - Hang the cloak on the hook
  - Go east
  - Go south
  - at: lit_bar
  - Read the message
  - see: you have won
ending: won
