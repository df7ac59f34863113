scenes:
  churchyard:
    room: true
    title: The Churchyard
    text:
      - sequence:
          - >-
            She is by the wall, between Uncle Ted and Uncle Maurice, where she can keep them apart.
            It is a very small heap of earth for so much opinion. High up, the tower is humming.
          - The yews, the wall, the small heap.
    choices:
      - { text: To the green, also: [south], goto: green }
      - { text: Into the church, also: [north, enter], goto: nave }
      - text: Say something to her
        say:
          - sequence:
              - >-
                "Sorry I'm late," you say. It is what you always said, and you find you have left a
                gap for the answer.
              - You tell her that you are seeing to it.

  nave:
    room: true
    title: The Nave
    text:
      - if: clock_going
        text: A camp stool lies on its side. The Major has left by the vestry window, for the Plough.
        else:
          - if: goose_here
            text: >-
              The Major is in the pulpit, which he reached in one movement on seeing the Archdeacon.
              The tower door is unguarded.
            else: >-
              Major Gerald Pym, churchwarden, sits on a camp stool against the tower door. He is
              very old and very straight, and there is a bandage round one ankle.
    choices:
      - { text: Out to the churchyard, also: [south], goto: churchyard }
      - { text: Into the vestry, goto: vestry }
      - text: Up the tower
        goto:
          - if: clock_going or (goose_tamed and at(hat, nave))
            goto: clock_room
          - if: goose_here
            say: >-
              You start up the stairs. The Archdeacon starts up after the hat. The Major, released,
              descends from the pulpit and hooks you back with his stick. If only the goose would
              stay put.
            goto: nave
          - say: >-
              "Tower's closed," says the Major. "Unsafe. Beetle." He does not meet your eye.
            goto: nave
      - text: Talk to the Major
        if: not clock_going
        choices:
          - text: About the bees
            say: >-
              "Perfectly happy where they are. No need to go bothering them with a lot of news."
          - text: About his ankle
            say: >-
              "That damned goose. I was at Aden, you know. One could reason with Aden."
          - text: About Aunt Win
            if: door_open
            say: >-
              "You've been in the house, I suppose. Says eleven days, does it? It was twelve. She
              never counted the Sunday."

  vestry:
    room: true
    title: The Vestry
    text: >-
      Surplices, flower wire, and a rota. Aunt Win is down for the clock, the brass and the teas
      until the end of next year.
    choices:
      - { text: To the nave, goto: nave }

  clock_room:
    room: true
    title: The Clock Room
    text:
      - if: clock_going
        text: The clock is walking steadily on, like someone who has had a good cry.
        else: >-
          The clock stands in its iron frame with its weights on the floor. It has a square socket,
          worn bright, and a wire going up to the bell.
    choices:
      - { text: Down to the nave, goto: nave }
      - { text: Up to the belfry, goto: belfry }

  belfry:
    room: true
    title: The Belfry
    text:
      - if: bees == "loose"
        text: >-
          They hang from the hammer of the great bell in one brown, breathing beard. It is the last
          place she went on her own two feet, and you suppose they followed the smell of
          peppermints.
      - if: bees == "drowsy"
        text: The swarm hangs from the hammer, murmuring, like the back pews.
      - if: bees == "caught" or bees == "home"
        text: One bell, and a few flakes of new wax.
    choices:
      - { text: Down to the clock room, goto: clock_room }
      - { text: Up to the roof, goto: roof }

  roof:
    room: true
    title: The Tower Roof
    text: >-
      You can see three counties from here. Somebody has carried up a deckchair, and set it with its
      back to all of them.
    choices:
      - { text: Down to the belfry, goto: belfry }
      - text: Sit in the deckchair
        if: not veiled
        do: veiled = true
        say:
          - >-
            It faces the bus stop. She wound the clock on Saturdays, you remember, at about the time
            the bus gets in.
          - >-
            After a while you notice that you are sitting on something. It is a bee veil, rather
            small, let out twice with newer net. The label has your name on it. You put it on, and
            are glad of it, for more than one reason.
