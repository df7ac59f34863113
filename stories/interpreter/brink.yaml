vars:
  brink: { is: day >= 6 }

scenes:
  shot:
    card: { deck: table, if: brink, once: true, weight: 2 }
    title: A Shot
    text: >-
      In the middle of Article Twelve there was a shot from the direction of the bridge. Every
      officer in the room stood up with a hand inside his coat, and they all began shouting at once.
      Nobody could understand anybody. It was the war exactly, with carpets.
    choices:
      - text: I got on the table and translated all of them
        locked: { if: voice < 2, text: I had not the voice }
        do: accord += 2; voice -= 2
        say: >-
          "*It wasn't us!*" I bawled, to the left, and "*It wasn't us!*" to the right, until they
          noticed. It had been ${if(mother_safe, "the milk van", "my mother, and a rat")}.
      - text: I shouted that it was a champagne cork
        do: accord += 1; doubt += 1
        say: >-
          Nobody believed it, but everybody wanted to. The manager, a great man, sent in champagne.
      - text: I got under the table
        do: accord -= 2
        say: >-
          The Minister was there already. By the time we came out, both sides had telephoned their
          artillery.
    goto: recess

  telegram:
    card: { deck: table, if: brink, once: true, weight: 2 }
    title: An Ultimatum
    text: >-
      A telegram came from the President of the Coast, who was two hundred miles from the guns and
      very brave. It demanded surrender by return. The Minister read it out, as instructed, in a
      dead voice. Then he looked at me and said, "I am afraid that it may be very hard to
      translate."
    choices:
      - text: '"The President hopes that everyone is well."'
        do: accord += 1; doubt += 1
        say: >-
          "Long telegram," said the Marshal. I said that he had asked after everyone by name.
      - text: I translated it, and his remark as well
        do:
          - if: accord >= 12
            do: accord += 2
            say: >-
              The Marshal reached into her tunic and laid a telegram of her own on the table. It was
              from her King, and three days old. They used the pair of them to level a leg.
            else:
              - do: accord -= 2
                say: >-
                  "So he can't even speak for his own side," she said. Had they been further on, she
                  might have pitied him.
    goto: recess

  graves:
    card: { deck: table, if: brink, once: true, weight: 2 }
    title: The Water Meadow
    text: >-
      The new border ran through the water meadow, where the dead of the first summer lay all
      anyhow. Each side wanted its own dug up and sent home. An old sergeant, brought in to say who
      was where, turned his cap round and said, "You can't tell, now. We tried." Nobody had asked me
      to translate sergeants.
    choices:
      - text: I translated the sergeant
        do: accord += 1; voice -= 1
        say: >-
          It was the shortest speech of the conference, and the only one to become an Article. The
          meadow belongs to nobody. They graze it in alternate years.
      - text: I said that the Coast's dead were all on the Coast's side
        do: accord += 2; doubt += 2
        say: >-
          It was very convenient. The sergeant had a few words of Coast, picked up from the wounded,
          and he looked at me all the way to the door.
    goto: recess

  colonels:
    card: { deck: table, if: brink, once: true, weight: 2 }
    title: The Colonels
    text:
      - >-
        Two colonels, one from each side, asked me to step behind a palm. They had been at war since
        they were cadets and knew no other trade. They wished to arrange a small incident for the
        last night, with a few casualties each, fairly shared. They needed me only to settle the
        time and place.
      - It was the most courteous negotiation of the week. They kept saying "After you."
    choices:
      - text: I sent them to different places
        do: doubt += 2
        say: >-
          One spent the night in a marsh and the other on a hill, each with forty men, bitterly
          reflecting that you cannot trust these people. Then they began to wonder about me.
      - text: I interpreted, at the top of my voice
        locked: { if: voice < 2, text: I had not the voice }
        do: accord += 2; voice -= 2
        say: >-
          Nothing in my oath specified the volume. The Marshal parted the palm on one side and the
          Minister on the other. It was a pleasure to see them work together.
      - text: I refused
        do: accord -= 3
        say: >-
          They managed it with a watch and a map. Three men were killed, and I had kept my hands
          perfectly clean.
    goto: recess

  afterwards:
    card: { deck: table, if: brink, once: true, weight: 2 }
    title: Cold Feet
    text:
      - >-
        They were within a page of the end when both began to find fault with the commas. I could
        not understand it, until the Marshal said, not really to me, "If we can stop now, we could
        have stopped before." The Minister was gazing out of the window. "What shall I tell them it
        was *for*?" he said.
      - Neither had been addressing the other. There is nothing in the oath about that.
    choices:
      - text: I gave each of them the other's question
        do:
          - if: marshal >= 2 or minister >= 2
            do: accord += 2
            say: >-
              I knew by then how to put it; I had sat up late enough. Neither had an answer. But it
              is something to find that the enemy is awake at the same hour, and they let the commas
              go.
            else:
              - do: accord -= 2
                say: >-
                  I had the words, but I did not know either of them well enough to get the tune. It
                  came out as an accusation, both ways.
      - text: I gave each an answer, as from the other
        do: accord += 1; doubt += 2
        say: >-
          I said that it had been for this. It is the sort of thing that sounds well in translation.
      - text: I attended to the commas
        do: accord -= 1
        say: There were four hundred, and we lost a good deal of ground on each.
    goto: recess
