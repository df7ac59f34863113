name: Disturbance keeps adding up, and a loss with a dropped cloak scores nothing
steps:
  - Go south
  - Go south
  - Go east
  - Go west
  - Feel around
  - expect: disturbance == 7
  - Go north
  - Go west
  - Drop the cloak
  - Go east
  - Go south
  - at: lit_bar
  - Read the message
  - see: You scored 0 out of 2.
ending: lost
