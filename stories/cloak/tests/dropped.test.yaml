name: Dropping the cloak lights the bar but earns no point
steps:
  - Go west
  - Drop the cloak
  - expect: score == 0
  - Go east
  - Go south
  - at: lit_bar
  - Read the message
  - see: You scored 1 out of 2.
ending: won
