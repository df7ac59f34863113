name: Hanging up the cloak first earns both points
steps:
  - Go north
  - see: You have only just got here
  - at: foyer
  - Examine the cloak
  - see: Black velvet
  - Go west
  - Hang the cloak on the hook
  - Go east
  - expect: score == 1
  - Go south
  - at: lit_bar
  - Read the message
  - see: You scored 2 out of 2.
ending: won
