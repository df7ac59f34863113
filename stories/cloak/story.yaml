# Cloak of Darkness is Roger Firth's specification of a tiny game, written so that systems for
# interactive fiction can be compared. The rooms and the rules are his; the prose is ours.

title: Cloak of Darkness
id: cloak
author: The Plankwalk authors, after Roger Firth
about: Roger Firth's three-room classic, retold.
translations: { fr: fr.po }

vars:
  # No `max` is needed. The checker sees that only "below 2" matters, and still tries everything.
  disturbance: 0
  score:
    start: 0
    show: Score
  on_hook: false
  hook_scored: false

items:
  cloak:
    name: a velvet cloak
    start: true

always:
  - not (has(cloak) and on_hook)
  - score <= 2

scenes:
  foyer:
    title: Foyer of the Opera House
    text:
      - sequence:
          - >-
            You come in out of the November rain, late, to an opera house with nobody in it.
            The chandeliers blaze away over an acre of red carpet.
          - The chandeliers are still doing their best for an audience of one.
      - The street is to the north, the bar to the south and the cloakroom to the west.
    choices:
      - text: Go north
        say: You have only just got here, and the rain has sent for reinforcements.
      - text: Go south
        goto: bar
      - text: Go west
        goto: cloakroom
      - text: Examine the cloak
        if: has(cloak)
        say: >-
          Black velvet, a little wet. It is so very black that the light near it seems to lean
          over and fall in.

  cloakroom:
    title: Cloakroom
    text:
      - >-
        Rows of screw holes show where a hundred hooks used to be. One is left, small and made
        of brass. The only door is to the east.
      - if: not has(cloak)
        text: Your cloak ${if(on_hook, "hangs from the hook", "lies on the floor")}.
    choices:
      - text: Hang the cloak on the hook
        if: has(cloak)
        say: You hang up the cloak. The whole building seems a shade brighter.
        do:
          - drop(cloak)
          - on_hook = true
          - if: not hook_scored
            do:
              - hook_scored = true
              - score += 1
      - text: Drop the cloak
        if: has(cloak)
        do: drop(cloak)
        say: It settles on the floor like a hole.
      - text: Take the cloak
        if: not has(cloak)
        do:
          - give(cloak)
          - on_hook = false
        say: You put it on, and the shadows gather round.
      - text: Go east
        goto: foyer

  bar:
    goto:
      - if: has(cloak)
        goto: dark_bar
      - lit_bar

  dark_bar:
    title: Darkness
    text: >-
      You cannot see a thing. Even the doorway behind you, to the north, gives no light.
      Something soft shifts under your shoes.
    choices:
      - text: Go north
        goto: foyer
      - text: Go south
        <<: &blunder
          do: disturbance += 2
          say: You blunder into the furniture, scuffing long tracks across the floor.
      - text: Go east
        <<: *blunder
      - text: Go west
        <<: *blunder
      - text: Feel around
        do: disturbance += 1
        say: You find nothing, and your hem sweeps the floor. You might disturb something.
      - text: Call for the barman
        do: disturbance += 1
        say: Nobody comes. You shuffle your feet while you wait, and wish that you hadn't.

  lit_bar:
    title: Foyer Bar
    text: >-
      With the lamps able to get on with their work, the bar turns out to be shabby and quite
      empty. Somebody has written a message in the sawdust on the floor. The foyer is to the north.
    choices:
      - text: Read the message
        goto:
          - if: disturbance < 2
            goto: won
          - lost
      - text: Go north
        goto: foyer

  won:
    do: score += 1
    text:
      - The letters are neat and clear. They say that **you have won**.
      - You scored ${score} out of 2.
    ending: win

  lost:
    text:
      - >-
        Some oaf has trampled all over it in the dark. You can just make out that **you have
        lost**.
      - You scored ${score} out of 2.
    ending: lose
