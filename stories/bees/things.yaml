# A thing that may be left in any room multiplies the states to prove by the number of rooms.
# So `on_drop` hands these back, except where dropping is part of a puzzle.
items:
  tie: { name: your black tie, start: true }
  key: the house key
  matches: a box of matches
  book: the hive book
  cake: a slice of funeral cake
  hat:
    name: Aunt Win's hat
    at: churchyard
    on_drop:
      do:
        - if: goose_tamed and (in(green) or in(nave))
          say: >-
            The Archdeacon settles beside it, ${if(in(nave), "facing the pulpit, like one who has
            come early for a good seat", "and dares the village to comment")}.
          else:
            - do: give(hat)
              say: It looks so forlorn there that you pick it up again.
  sermon:
    name: Thursday's sermon
    at: vestry
    on_drop: { do: give(sermon), say: Somebody might read it. You pick it up again. }
  skep:
    name: a straw skep
    at: shed
    on_drop: { do: give(skep), say: It starts to roll away. You think better of it. }
  smoker:
    name: the smoker
    at: cellar
    on_drop: { do: give(smoker), say: A label underneath says *Not there.* You pick it up again. }
  crank:
    name: an iron crank
    at: shed
    on_drop: { do: give(crank), say: On your foot. You take the hint and pick it up. }

# One menu for every thing, so that the rooms' own menus give no puzzle away.
everywhere:
  - text: Use something
    choices:
      - { text: The tie, if: has(tie), call: use_tie }
      - { text: The hat, if: has(hat), call: use_hat }
      - { text: The key, if: has(key), call: use_key }
      - { text: The hive book, if: has(book), call: use_book }
      - { text: The crank, if: has(crank), call: use_crank }
      - { text: The skep, if: has(skep), call: use_skep }
      - { text: The smoker, if: has(smoker), call: use_smoker }
      - { text: The sermon, if: has(sermon), call: use_sermon }
      - { text: The matches, if: has(matches), call: use_matches }
      - { text: The cake, if: has(cake), call: use_cake }
      - text: Never mind

flags: [skep_rubbed, veiled]

# In each of these the first route that fits is taken, and the last one is a clue.
scenes:
  use_tie:
    goto:
      - if: in(orchard) and bees != "home"
        say: It would do for the black, once there is somebody in the hive to see it.
        return: true
      - if: in(orchard)
        do: drop(tie); add(rites, black)
        say: >-
          You knot it round the roof of the hive. It looks better on the hive, and you can breathe.
        return: true
      - say: You straighten it. It is the only black thing you have seen all day.
        return: true

  use_hat:
    goto:
      - if: in(pond) and not goose_tamed
        do: goose_tamed = true; give(key); achieve(preferment)
        say:
          - >-
            You put it on. The gander stops in mid-hiss. He comes up the bank at a run, making a
            small creaking noise, and then he gets close enough to see who it isn't.
          - >-
            He stands a while. Then he leans against your leg anyway. You reach into his hutch and
            unhook the house key. Wherever the hat goes now, he is going too.
        return: true
      - if: goose_tamed
        say: The label in the crown says *To park him outside shops, put this down.*
        return: true
      - say: The label in the crown says *He does not know faces. He knows the hat.*
        return: true

  use_key:
    goto:
      - if: in(garden) and not door_open
        do: door_open = true
        say: It turns if you lift the door a little. Your arm remembers that before you do.
        return: true
      - if: in(orchard)
        say: The knocking comes last, when you are ready to tell them.
        return: true
      - say: The label says *KEY.* She had her plainer days.
        return: true

  use_book:
    goto:
      - if: in(pub) and not major_coming
        do: major_coming = true; achieve(hedge)
        say:
          - >-
            You find the page and lay it by his glass. *Told them G. has clipped my hedge again and
            thinks I believe it is the council. Told them I was too hasty in 1961. Told them not to
            let it go any further.*
          - >-
            The Major reads it twice. "Sixty years," he says, "and she tells the *insects*." He
            blows his nose. "I shall be at the orchard gate. One might be needed to hold something."
        return: true
      - say: It falls open at a page about G. and the hedge. It is really addressed to him.
        return: true

  use_crank:
    goto:
      - if: in(garden) and not door_open
        say: It would fit the water butt. But you are not going in by the coal hole, in that suit.
        return: true
      - if: in(garden) and not hatch_open
        do: hatch_open = true
        say: >-
          It fits the spindle. Forty gallons go down the path by way of your shoes. You roll the
          empty butt aside and heave up the coal hatch, and daylight drops into the cellar.
        return: true
      - if: in(clock_room) and (bees == "loose" or bees == "drowsy")
        say: >-
          It fits. You follow the wire with your eye, up through the ceiling to the hammer and the
          humming, and take it out again. Not until they are off that bell.
        return: true
      - if: in(clock_room) and not clock_going
        do: clock_going = true; drop(crank); achieve(opening_time)
        say:
          - >-
            It takes ninety turns. She was eighty-four. You nudge the pendulum, and the tower clears
            its throat and strikes six.
          - Far below, a bolt is drawn, and you hear an entire village trying not to run.
        return: true
      - say: The label says *Fits extractor, water butt and church clock. Do not lend.*
        return: true

  use_skep:
    goto:
      - if: in(orchard) and not skep_rubbed
        do: skep_rubbed = true
        say: >-
          You break a piece of old comb from the hive and rub it round the inside. Dot sniffs, and
          passes it.
        return: true
      - if: in(orchard) and bees == "caught"
        do: bees = "home"; drop(skep)
        say: >-
          You shake them out on the board in front of the hive. They mill about. Then one remembers
          something, and the whole crowd turns and walks indoors, like people coming in from the
          interval.
        return: true
      - if: bees == "caught"
        say: It weighs as much as a baby, and is about as warm. They want their own hive.
        return: true
      - if: in(belfry) and bees == "loose"
        say: The hum goes up a tone. They are much too wide awake; this needs smoke.
        return: true
      - if: in(belfry) and not veiled
        say: >-
          It means putting your head under the swarm. Not without a veil. She was up here every
          week, and must have kept one somewhere.
        return: true
      - if: in(belfry) and skep_rubbed
        do: bees = "caught"
        say: >-
          You hold it underneath and give the hammer one sharp knock, as she showed you when you
          were nine. Twenty thousand bees fall in with a sound like a sigh. You are stung once, for
          form's sake.
        return: true
      - say: >-
          A bee basket. The label says *For swarms. They will not stop in it unless it smells of
          home. Try the orchard.*
        return: true

  use_smoker:
    goto:
      - if: fire == "empty"
        say: >-
          A tin with bellows, and nothing in it. The label says *Fill with the driest thing you can
          find.*
        return: true
      - { if: fire == "laid", say: It is filled and wants only a match., return: true }
      - if: in(belfry) and bees == "loose"
        do: bees = "drowsy"; drop(smoker)
        say: >-
          You give them the whole sermon, a puff at a time. It has its usual effect. You hang the
          spent smoker on a nail.
        return: true
      - { say: Puff. You feel briefly that you have been sitting down for a long time., return: true }

  use_sermon:
    goto:
      - if: has(smoker)
        do: fire = "laid"; drop(sermon)
        say: You stuff it into the smoker, as far as "Fourthly". It might have been made for it.
        return: true
      - say: >-
          "Winifred was, in a very real sense, a bee." There are nineteen pages. Your lips begin to
          chap.
        return: true

  use_matches:
    goto:
      - if: has(smoker) and fire == "laid"
        do: fire = "lit"; drop(matches)
        say: The sermon catches, and settles down to go on for hours.
        return: true
      - { say: You would need the smoker in your hand and something dry inside it., return: true }

  use_cake:
    goto:
      - if: in(orchard) and bees != "home"
        say: Bees first, or it will only be wasps.
        return: true
      - if: in(orchard)
        do: drop(cake); add(rites, cake)
        say: You set it on the step of the hive. Dot watches it go with real grief.
        return: true
      - { say: It is for the bees. You eat one currant., return: true }
