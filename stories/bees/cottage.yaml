vars:
  # As text that is only compared with ==, this is four cases to prove and not a thousand.
  dials: ""

scenes:
  garden:
    room: true
    title: The Garden
    text:
      - sequence:
          - >-
            Hollyhocks, runner beans, and a hedge clipped with military exactness. You spent seven
            summers here, while your parents were being civilised about things.
          - The hollyhocks lean in to see what you are doing.
      - if: not door_open
        text: A label on the cottage door says *Key is with the Archdeacon.*
      - if: not hatch_open
        text: A full water butt stands on the coal hatch. Its tap is a bare square spindle.
    choices:
      - { text: To the green, also: [east], goto: green }
      - { text: To the orchard, also: [west], goto: orchard }
      - text: Into the cottage
        locked: { if: not door_open, text: it is locked }
        goto: kitchen
      - text: Into the honey shed
        goto:
          - { if: shed_open, goto: shed }
          - padlock

  padlock:
    text: The shed has a padlock with three dials. The label says *Hives, husbands, geese.*
    input: { prompt: "Three figures, or 0 to leave it:", into: dials }
    goto:
      - if: dials == "431"
        do: shed_open = true
        say: It drops open. Four hives, three husbands, one goose; a full life.
        goto: shed
      - if: dials == "421"
        say: It very nearly gives. Can there have been a husband you weren't told about?
        goto: garden
      - { if: dials == "0", goto: garden }
      - { say: The padlock thinks not., goto: garden }

  shed:
    room: true
    title: The Honey Shed
    text: >-
      Everything is faintly sticky, including the light. Over the extractor, an empty hook is
      labelled *SMOKER (in cellar)*.
    choices:
      - { text: Out to the garden, goto: garden }

  kitchen:
    room: true
    title: The Kitchen
    text:
      - sequence:
          - >-
            One cup on the draining board. She has labelled everything for afterwards: *Oxfam.
            Oxfam. Mrs Abara, who has always wanted it. Burn.* On the door frame your height goes up
            in pencil, and stops.
          - The labels stir in the draught.
      - if: goose_here and visits(kitchen) == 1
        text: The Archdeacon looks behind the door and under the table, and comes back to the hat.
    choices:
      - { text: Out to the garden, goto: garden }
      - { text: Upstairs, goto: bedroom }
      - { text: Down to the cellar, goto: cellar }
      - text: Look for a label with your name on it
        say: >-
          You try the clock, the barometer and the good chair. Nothing. Well, you think, that's
          fair.

  bedroom:
    room: true
    title: The Bedroom
    text: >-
      The bed is made. There are some wedding photographs on the chest of drawers${if(has(book), "",
      ", and a fat book on the pillow")}.
    choices:
      - { text: Downstairs, goto: kitchen }
      - text: Look at the photographs
        say: >-
          Aunt Win with Uncle Ted. Aunt Win with Uncle Maurice. And behind those, Aunt Win at twenty
          with a terrified subaltern, labelled *Gerald. Eleven days.* It is the only one with no
          dust on it.
      - text: Read the book
        if: not has(book)
        say:
          - cycle:
              - >-
                It is the hive book. You expect weights of honey, but every entry begins *Told
                them.* The last is *Told them I am a bit tired.* You turn back a few years.
              - >-
                *Told them the child has gone back to school. House very tidy. Did not care for it.*
              - >-
                *Told them the child has been made Deputy something. Could not explain what. They
                were pleased.*
              - >-
                There is a good deal about a G., and a hedge. Somebody ought to show him, once he is
                off duty and has a drink in front of him.
      - text: Take the book
        if: clock_going and not has(book)
        do: give(book)
        say: You keep your thumb in the page about the hedge.

  cellar:
    room: true
    dark: not hatch_open
    title: The Cellar
    text:
      - if: hatch_open
        text: Daylight falls on thirty years of mead, labelled from *Promising* to *For visitors*.
        else: >-
          The bulb has gone. Overhead, on the garden side, a thread of daylight outlines the coal
          hatch. It will not lift: something heavy is standing on it.
    choices:
      - { text: Up to the kitchen, goto: kitchen }

  orchard:
    room: true
    title: The Orchard
    text:
      - if: visits(orchard) == 1
        text:
          - >-
            Four white hives under the apple trees. Three have stood empty for years. You put your
            ear to the last, and that is silent too.
          - >-
            "They've gone up the church tower," says a girl of about ten, from a tree. "Because
            nobody told them. I said, but I'm not family. I'm Dot. If they're not fetched back
            tonight they'll go for good."
        else: >-
          The four hives stand in the long grass${if(bees == "home", ", and one is humming", "")}.
          Dot is in her tree.
    choices:
      - { text: To the garden, also: [east], goto: garden }
      - { text: Ask Dot what to do, call: hint }
      - text: Tell the bees
        if: bees == "home"
        locked: { if: count(rites) < 2, text: "black on the hive, cake on the step" }
        goto: telling

  # Dot names the first thing that is still undone.
  hint:
    goto:
      - if: not goose_tamed
        say: >-
          "The Archdeacon's her goose. He'll kill you, unless he thinks you're her. They put her hat
          on the grave."
        return: true
      - if: not door_open
        say: >-
          "You've got the key. It goes in the door."
        return: true
      - if: not shed_open
        say: >-
          "Swarm things are in the shed. You can count hives, can't you? And there's only one goose.
          For husbands I'd look in her bedroom."
        return: true
      - if: not hatch_open
        say: >-
          "Smoker's in the cellar. She used to drain the butt with that crank, and open the hatch."
        return: true
      - if: fire != "lit"
        say: >-
          "Get the smoker going. Matches from the shop, and something really dry. Did you hear the
          sermon? It's in the vestry."
        return: true
      - if: not skep_rubbed
        say: >-
          "Bring the skep here and use it. It's got to smell right."
        return: true
      - if: bees == "loose" and not at(hat, nave)
        say: >-
          "The Major's scared of the Archdeacon. And the Archdeacon stops wherever you drop the hat.
          I'm only saying."
        return: true
      - if: bees == "loose" or bees == "drowsy"
        say: >-
          "Veil, smoke, skep. Her veil's on the roof. Honestly, what do they teach you?"
        return: true
      - if: not clock_going
        say: >-
          "Cake's in the pub, and the pub goes by the clock. Take the crank up."
        return: true
      - say: >-
          "Bees in the hive. Cake on the step, from the pub. And something black." She looks hard at
          where a tie goes. "And somebody ought to be nice to the Major."
        return: true
