title: Telling the Bees
id: bees
author: The Plankwalk authors
about: Your aunt has died, and left instructions.

# `plankwalk check` proves that no move, however odd, spoils the game for good.
winnable: true

include:
  - things.yaml
  - village.yaml
  - cottage.yaml
  - church.yaml
  - telling.yaml

flags: [goose_tamed, door_open, shed_open, hatch_open, clock_going, major_coming]

vars:
  # A puzzle with stages is one variable, so that it cannot be in two of them at once.
  bees:
    start: loose
    values: [loose, drowsy, caught, home]
  fire:
    start: empty
    values: [empty, laid, lit]
  rites:
    members:
      black: something black
      cake: a slice of funeral cake
  # The goose needs no place of his own: he is wherever the hat is.
  goose_here:
    is: goose_tamed and (has(hat) or at(hat, here))

always:
  - not clock_going or bees == "caught" or bees == "home"

screens:
  label:
    title: Aunt Win's Instructions
    text:
      - >-
        *Black on the hive, cake on the step, three knocks with the house key, then say it plainly.*
      - if: count(rites) > 0
        text: The hive has ${list(rites)}.
      - if: has(key)
        text: You have the house key.
        else: You have not got the house key.
      - if: visits(orchard) > 0
        text: >-
          The bees are ${if(bees == "home", "at home", bees == "caught", "in the skep", "up the
          church tower")}. If you are stuck, ask Dot.

achievements:
  preferment: { title: Preferment, text: Be taken up by an Archdeacon. }
  opening_time: { title: Opening Time, text: Let it be six o'clock. }
  hedge: { title: Not the Council, text: Let it go further., hidden: true }
  plainly: { title: Plainly, text: Tell the bees all of it. }

scenes:
  arrival:
    title: Nether Sallow, Saturday
    text:
      - >-
        The funeral was on Thursday. You had a meeting. You have been meaning to visit Aunt Win for
        eleven years, and now here you are, in a black tie, with the solicitor's envelope.
      - >-
        She never wrote a letter where a luggage label would do. This one says: *AM DEAD. Somebody
        must tell the bees or they will leave. Black on the hive, cake on the step, three knocks
        with the house key, then say it plainly. Should like it to be you.*
    choices:
      - { text: Get off the bus, goto: green }
