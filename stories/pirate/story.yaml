title: The Parrot's Share
id: pirate
author: The Plankwalk authors
about: A stowaway, a parrot and a very short plank.

# One file for each act. They all share one set of names.
include:
  - 1-ship.yaml
  - 2-port.yaml
  - 3-sea.yaml
  - 4-island.yaml
  - 5-reckoning.yaml
  - horace.yaml

# State that lasts the whole voyage. What only one act needs is declared in that act's file.
vars:
  gold:
    start: 0
    min: 0
    max: 20
    show: Gold
  respect:
    start: 0
    min: 0
    max: 6
    show: Respect
  # What the parrot thinks of you. He does not put it in the status line.
  fondness:
    start: 0
    min: 0
    max: 3

items:
  cracker:
    name: a cracker
    start: true
  torch: a torch
  note: a coded note
  chart: Ma's chart
  receipt: a receipt
  pardon: a pardon

# The player opens this with /papers, or from the page's menu.
screens:
  papers:
    title: Your Papers
    text:
      - if: signature == ""
        text: A stowaway, late of marine insurance.
        else: ${name}, pirate, late of marine insurance.
      - bar: { value: respect, label: Respect of the crew }
      - bar: { value: gold, label: Purse }
      - if: fondness == 0
        text: The parrot has not yet opened an account for you.
        else: The parrot is keeping count of something.

achievements:
  cipher:
    title: Naval Intelligence
    text: Find the note in the bottle.
  chart:
    title: Box Nine
    text: Get Ma's chart out of the bank.
  rescue:
    title: Bird Before Bottle
    text: Let the rum go overboard.
    hidden: true
  vault:
    title: All of It Dusted
    text: Reach the vault.
  skipper:
    title: Skipper
    text: Win the ship, and the parrot's good opinion.

# `plankwalk check` proves these for every possible game.
always:
  - not (has(note) and has(receipt))
  - not (has(cracker) and fondness == 3)

scenes:
  hold:
    title: The Hold
    text:
      - art: |2
                 |    |    |
                )_)  )_)  )_)
               )___))___))___)
             _____|____|____|____
             \   o   o   o   o  /
          ~~~~~~~~~~~~~~~~~~~~~~~~~~
      - >-
        After nine years as a junior clerk in marine insurance, you have run away to sea in a
        barrel. It was labelled BRISTOL. You now suspect that it was stolen.
      - >-
        You climb out into the dark hold of a ship. A torch burns on the wall. Beneath it sits
        a parrot, looking at you as though you were late.
    choices:
      - text: Take the torch
        do: give(torch)
        say: >-
          You lift the torch from its bracket and find a ladder. The parrot follows on foot,
          well back from the flame.
        goto: hatch
      - text: Leave the hold
        say: >-
          You find a ladder with your shin. Behind you, small claws click across the boards.
        goto: hatch
      - text: Greet the parrot
        goto: perched
    invalid: dithered

  perched:
    text:
      - >-
        "Good morning," you say.
      - >-
        "${pirate("Good morning")}," says the parrot, and flaps up to your shoulder. His long,
        dry tail hangs down your arm. He is staring at the cracker in your pocket.
    choices:
      - text: Take the torch
        goto: singed
      - text: Feed the parrot your cracker
        do:
          - drop(cracker)
          - fondness += 1
        say: >-
          It was all the food you had. He eats it slowly, watching you, and seems to write
          something down in his head. Then he points his beak at a ladder.
        goto: hatch
      - text: Leave the hold
        say: You climb the ladder, listing slightly to the parrot side.
        goto: hatch
    invalid: dithered

  singed:
    text:
      - You raise the torch to shoulder height. That is where the parrot is.
      - >-
        He is only singed, but he has a carrying voice, and the captain hears of it at once. So
        do several other ships.
      - >-
        You walk the plank before lunch. As an insurance clerk you cannot help noticing that it
        has no handrail.
    ending: lose

  dithered:
    text: >-
      You stand in the dark, attempting something that cannot be done. The ship rolls, and
      eleven barrels of salt pork make up your mind for you.
    ending: lose
