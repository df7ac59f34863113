name: A disturbance of 2 loses
steps:
  - Go south
  - Feel around
  - Call for the barman
  - expect: disturbance == 2
  - Go north
  - Go west
  - Hang the cloak on the hook
  - Go east
  - Go south
  - at: lit_bar
  - Read the message
  - see: you have lost
ending: lost
