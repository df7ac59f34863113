name: One wrong direction in the dark spoils the message
steps:
  - Go south
  - at: dark_bar
  - Go east
  - expect: disturbance == 2
  - Go north
  - Go west
  - Hang the cloak on the hook
  - Go east
  - Go south
  - at: lit_bar
  - Read the message
  - see: You scored 1 out of 2.
ending: lost
