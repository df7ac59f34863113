scenes:
  green:
    room: true
    title: The Green
    text:
      # A sequence describes a room in full once, and briefly after that.
      - sequence:
          - >-
            Everything is where you left it, only smaller. The church clock says ten to six. It is
            nothing like ten to six. Outside the Plough, a dozen people in their good clothes are
            standing about with the look of having stood there for some time.
          - >-
            The clock says ${if(clock_going, "a little after six. The Plough is roaring", "ten to
            six. The mourners wait outside the Plough")}.
    choices:
      - { text: To Aunt Win's garden, also: [west], goto: garden }
      - { text: To the churchyard, also: [north], goto: churchyard }
      - { text: To the pond, also: [east], goto: pond }
      - text: Into the shop
        goto:
          - if: goose_tamed and has(hat)
            say: >-
              "Not with him!" cries Mrs Abara. "Not after the eggs. Leave him outside."
            goto: green
          - shop
      - { text: Into the Plough, if: clock_going, goto: pub }
      - text: Talk to the mourners
        if: not clock_going
        say: >-
          "It's the wake," says one. "Only Len opens at six by the church clock, always has, and it
          was Win that wound it." They have been going home to sleep, he adds. They aren't fanatics.
      - text: Wait for the bus
        choices:
          - text: Stay after all
          - { text: Go back to town, goto: untold }

  pond:
    room: true
    title: The Pond
    text:
      - if: goose_tamed
        text: The ducks have the place to themselves, and are behaving like a liberated province.
        else: >-
          A gander the size of an armchair stands before a wooden hutch. Something glints on a hook
          inside. He keeps looking past you up the lane, for somebody who is late with his lettuce.
    choices:
      - { text: To the green, also: [west], goto: green }
      - text: Reach into the hutch
        if: not goose_tamed
        say:
          - sequence:
              - >-
                You had always understood that the thing about breaking a man's arm was a myth. You
                retire to think it over. There was only ever one person he let near.
              - He does the other arm.

  shop:
    room: true
    title: The Shop
    text:
      - sequence:
          - >-
            Mrs Abara looks at you over the bacon slicer. "You're the one in the photograph," she
            says. "You've let your ears catch up." On the shelf behind her are six jars of Aunt
            Win's honey, with the price taken off.
          - Mrs Abara is dusting the six jars.
    choices:
      - { text: Out to the green, goto: green }
      - text: Ask about the funeral
        say: >-
          "Lovely, bar the sermon. Dry? The lilies wilted. He's left it in the vestry in case anyone
          wants a copy."
      - text: Ask who has the house key
        if: not goose_tamed
        say: >-
          "The Archdeacon, down at the pond. She named him for one she'd had words with. I shouldn't
          go as you are, dear. He only ever liked the one hat."
      - text: Ask about Aunt Win's husbands
        if: goose_tamed and not shed_open
        say: >-
          "Well, there's the two in the churchyard," says Mrs Abara, and shuts her mouth in a marked
          manner. "She kept her photographs upstairs."
      - text: Buy matches
        if: hatch_open and not has(matches) and fire != "lit"
        do: give(matches)
        say: >-
          She puts them on Aunt Win's account. "I know," she says. "I just don't like to rule it
          off."

  pub:
    room: true
    title: The Plough
    text:
      - sequence:
          - >-
            The sandwiches have been waiting since Thursday and have curled up like leaves. Nobody
            minds. Everyone is telling a story in which Aunt Win was rude to them and turned out to
            be right.
          - They have got to the singing.
      - if: not major_coming
        text: The Major sits by himself, in front of a sherry.
      - if: goose_here
        text: The Archdeacon accepts a sandwich, as chief mourner, and bites nobody.
    choices:
      - { text: Out to the green, goto: green }
      - text: Ask for some cake
        if: not has(cake) and not has(rites, cake)
        do: give(cake)
        say: >-
          She baked it herself, in March. The label says *For my funeral. Do not be polite, it wants
          eating.* Len cuts you the corner with the most icing, and won't hear of money.
      - text: Sit with the Major
        if: not major_coming
        say:
          - >-
            "I don't care twopence about the tower," he says. "It's only that so long as they hadn't
            been told, there was somewhere she wasn't dead."
          - >-
            He turns the glass round. "I don't suppose she ever mentioned me. She'd have put it in
            that book of hers, by the bed."
