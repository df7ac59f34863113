name: The hook scores once, and taking the cloak back brings back the dark
steps:
  - Go west
  - Hang the cloak on the hook
  - Take the cloak
  - Go east
  - Go south
  - at: dark_bar
  - Go north
  - Go west
  - Hang the cloak on the hook
  - Go east
  - expect: score == 1
  - Go south
  - at: lit_bar
  - Read the message
  - see: You scored 2 out of 2.
ending: won
