# Act three: a storm and a reef. Every mistake springs a leak, and the ship can stand three.

vars:
  leaks:
    start: 0
    max: 4
  deborah_aboard: true

scenes:
  cast_off:
    title: "Act Three: Weather"
    text:
      - >-
        The *Doubt* slips out on the tide, owing money. The captain spreads the chart under the
        lamp. The island is ringed with rocks, and in the margin somebody has written:
      - &directions |-
        *Pass the Bishop on the side that does not bless.*
        *Trust the water that has on the darkest dress.*
        *Hug the Sister who has got the least to say.*
        *Mind your manners, Constance. Put your things away.*
      - >-
        "Seven years dead," says the captain, and hangs up her coat.
    choices:
      - text: Show her the receipt
        if: has(receipt)
        goto: confidence
      - text: Ask whether she misses her mother
        say: >-
          "One misses a toothache," says the captain. She straightens the portrait. "She never
          once said I had done a thing properly. I should have liked to hear how it sounded."
      - text: Leave her to it
        say: As you shut the door, you hear her start to tidy the desk.
    goto: calm

  confidence:
    text:
      - She reads it twice. "He has *itemised* it," she says.
      - >-
        "Keep it dry. If I move now he will call it a forgery, and he counts the votes. Let him
        make his speech before the whole crew. Then hit him with the stationery."
    goto: calm

  calm:
    text:
      - >-
        For three days the sea is as flat as a bill. You learn to splice, to spit, and to tell
        the front of the ship from the back.
      - On the fourth morning you have an hour to yourself.
    choices:
      - text: Take a fencing lesson from Mrs. Gammon
        id: fencing
        say: >-
          She uses the ladle. "Never mind his sword, my duck. Find out what he *loves*, and
          poke that."
      - text: Read the ship's accounts, for pleasure
        id: accounts
        say: >-
          They are beautifully kept. It is some time before you notice that the ship has been
          paying, every month, for the upkeep of a second, imaginary ship.
      - text: Help Nudge look for omens
        do: respect += 1
        say: >-
          You find eleven. He has never had anyone to share them with, and tells everybody
          that you have a gift.
    goto: storm

  storm:
    title: The Storm
    text:
      - >-
        At noon the sky turns the colour of the stew. "Who whistled?" sobs Nudge, and then the
        sea stands up and walks across the deck.
      - >-
        "${name}!" shouts the captain. "Do something about that sail!"
    choices:
      - text: Climb up and take it in
        goto:
          - if: chance(70)
            say: >-
              Eighty feet up, in the dark, you fold it in three like a letter. It has never been
              so neat.
            goto: loose_cannon
          - do: leaks += 1
            say: >-
              You untie the wrong thing. It turns out to have been holding up a spar, which goes
              through the deck like a pin through a memorandum.
            goto: loose_cannon
      - text: Cut it loose
        say: It leaves for Africa. "That is *something*," the captain concedes.
        goto: loose_cannon
      - text: Assess it for insurance purposes
        do: leaks += 1
        say: >-
          You have just put it down as a total loss when it proves you right, and wrenches a
          seam open in the bow.
        goto: loose_cannon

  loose_cannon:
    text:
      - >-
        There is a rumble below, and a howl. "DEBORAH'S GOT OUT!"
      - >-
        Two tons of nervous iron are charging up and down the gun deck. She stops at the far
        end, trembling, and swings round to face you.
    choices:
      - text: Sing to her
        do: respect += 1
        say: >-
          The only thing you know by heart is the standard exclusion clause. You take it slowly,
          as a lullaby. At *acts of God* she rolls up and rests her muzzle on your foot.
      - text: Open a gunport and stand aside
        do: deborah_aboard = false
        say: >-
          She goes through it like a bride. Agnes stands looking at the sea. "she couldn't
          swim," she says, and it is the first time that anyone has had to lean in.
      - text: Stand firm and show her who is master
        do: leaks += 1
        say: >-
          She is. You dive clear, and she wedges herself in the side of the ship, where Agnes
          ties her up and tells her that it wasn't her fault.
    goto: great_wave

  great_wave:
    text:
      - >-
        You reach the deck in time for the biggest wave of all. When it has gone, your shoulder
        feels light.
      - >-
        Horace is sliding toward the port scuppers, too wet to fly. The crew's last cask of rum
        is rolling to starboard. Forty pirates cry out, and not about the parrot.
    choices:
      - text: Dive for Horace
        do: fondness += 1; achieve(rescue)
        say: >-
          You catch him by one foot as the rum goes over. Wet, he is about the size of a
          sardine. He climbs inside your shirt and stays there, swearing softly, until morning.
      - text: Dive for the rum
        do: respect += 1
        say: >-
          You save it, to wild cheers. An hour later Horace climbs back over the side by his
          beak. He returns to your shoulder as one returns to a bad hotel.
    goto: reef

  reef:
    title: The Reef
    text:
      - art: |2
                      __ _.--.
                     /  \|/ \
                 _.--.   |
            /\ .'     `--'-.   /\ /\
          ~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      - >-
        Dawn shows you Mother's Ruin, green and steep, inside a collar of white water. It also
        shows a speck astern, with a smaller, wig-shaped speck on top.
      - >-
        "I cannot steer by Mother's handwriting," says the captain. "I hear the voice. You call
        it, ${name}."
    choices:
      - text: Read the chart once more
        once: true
        # An alias repeats the verse without copying it.
        say: *directions
      - text: Take her in
        goto: bishop

  bishop:
    text: >-
      The first rock wears a mitre of gull droppings. It holds one stone arm out over the
      northern channel, with two fingers raised.
    choices:
      - text: Pass to the north
        do: leaks += 1
        say: >-
          The Bishop blesses you. The rest of him, which is under the water, takes a collection
          from the hull.
      - text: Pass to the south
        say: You slip by behind his back, like the rest of his congregation.
    goto: shallows

  shallows:
    text: >-
      Now the channel splits in three. One way is a sparkling turquoise, one is a pretty
      bottle green, and one is as black as a bailiff's hat.
    choices:
      - text: Steer for the turquoise water
        do: leaks += 1
        say: It is lovely, and four feet deep. The ship needs nine.
      - text: Steer for the green water
        do: leaks += 1
        say: The green is weed. The weed is growing on something.
      - text: Steer for the black water
        say: >-
          "No bottom!" calls Nudge, with the lead line, and for once it is good news.
    goto: sisters

  sisters:
    text: >-
      Last come the Sisters, with the tide racing between them. The tall one booms. The stout
      one hisses and spits. The little one just stands there in the swell.
    choices:
      - text: Hug the tall Sister
        do: leaks += 1
        say: She hugs you back.
      - text: Hug the stout Sister
        do: leaks += 1
        say: She has elbows.
      - text: Hug the little Sister
        say: You pass so close that Mrs. Gammon leans out and picks some mussels.
    goto:
      - if: leaks == 4
        goto: wrecked
      - if: leaks == 0
        do: respect += 1
        say: >-
          The *Doubt* glides into the lagoon without a scratch. Somebody starts to clap, and,
          having a hook, stops.
        goto: beach
      - say: >-
          The *Doubt* waddles into the lagoon with ${leaks} new ${plural(leaks, "hole", "holes")}
          in her. The pumps can just about keep up.
        goto: beach

  wrecked:
    title: A Total Loss
    text:
      - >-
        A ship is only a few holes with wood round them, and you have upset the proportions.
      - >-
        Everyone gets off. You are all sitting on the Sisters, in a row, when the Navy comes by
        to collect you. In prison you work out who insured the *Doubt* for her last honest
        owner. It was you.
    ending: lose
