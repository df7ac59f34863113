# A card's `if` keeps it to its part of the week, so that the stakes rise.
vars:
  courtesies: { is: day <= 3 }

# Whether the Marshal trusts me to say what she says, and no more.
flags: [blunt]

scenes:
  greetings:
    card: { deck: table, if: day == 1, priority: 1, once: true }
    title: Opening Remarks
    text:
      - >-
        For the Coast, Minister Ouvry, who was seventy and smelled of violets, spoke for fifty
        minutes on the dawn of concord. For the Uplands, Marshal Brannock, who had one eye and did
        not waste it, said, "Tell him he looks like something we'd feed to a pig."
      - They both turned to me.
    choices:
      - text: I told him about the pig
        do: accord -= 1; blunt = true
        say: >-
          The Minister closed his eyes. The Marshal saw it land, and looked at me with something
          like respect. At least they both knew now that the telephone was connected.
      - text: '"The Marshal compares you to the produce of her country."'
        do: accord += 1; doubt += 1
        say: >-
          He bowed. She had not expected a bow, and frowned at me. In the corner Miss Tennant, the
          stenographer, took down both languages by sound, understanding one.
      - text: '"The Marshal greets you with a line from her favourite poet."'
        do: accord += 2; doubt += 1; add(inventions, poet)
        say: >-
          "A poet!" cried the Minister. "Which?" I looked at the bottle on the table, and said that
          his name was Seltzer.
    goto: recess

  furniture:
    card: { deck: table, if: courtesies, once: true }
    title: The Table
    text: >-
      Neither side would sit with its back to the door. Three hours passed. It dawned on me that the
      Uplanders wanted to face it in case of assassins, and the Coast in order to be seen by the
      photographers, and that each supposed the other had a deep reason.
    choices:
      - text: I explained each to the other, at length
        do: accord += 2; voice -= 1
        say: >-
          It took another hour. "They're just *vain*?" said the Marshal. "They are merely
          *frightened*?" said the Minister. Each sat down feeling much the superior, which is the
          basis of all diplomacy.
      - text: I told each that the other had given way
        do: accord += 2; doubt += 1
        say: >-
          Both made graciously for the same chair. I got a waiter to bring a second door, from the
          cellar, and lean it against the opposite wall.
      - text: I translated what was said, and no more
        say: The business of the day was transacted standing up.
    goto: recess

  joke:
    card: { deck: table, if: courtesies, once: true }
    title: The Minister's Joke
    text: >-
      The Minister told a joke. It took eleven minutes, and depended on the Coast's word for
      *haddock* being very like its word for *mother-in-law*. In Upland there is no word for
      haddock. He finished, and waited, shining.
    choices:
      - text: '"He has told a joke. It would be a kindness to laugh."'
        do: accord += 1
        say: >-
          The Marshal said "Ha," like someone splitting a log. Her staff said it too, in order of
          rank. The Minister told me afterwards that it had never gone better.
      - text: I told a different joke, about the Minister
        do: accord += 2; doubt += 1
        say: >-
          They wept. A colonel had to be led out. The Minister was enchanted, though he did wonder
          why they all kept looking at his hair.
      - text: I explained about the haddock
        do: accord -= 1; doubt -= 1
        say: >-
          "Why has he married into fish?" said the Marshal. But nobody who sat through it ever again
          suspected me of making things more interesting.
    goto: recess

  cheese:
    card: { deck: table, if: courtesies, once: true }
    title: An Exchange of Gifts
    text: >-
      The Coast presented a gold clock. The Uplands presented a cheese, black and as hard as a
      kerbstone. Such a cheese is buried when a child is born and dug up for the wedding; this one
      had not been needed. "Is it an insult?" the Minister murmured.
    choices:
      - text: I told him what it was, and why it was spare
        do: accord += 1
        say: >-
          He asked whose. I said that the Marshal had had one son. He had been about to make a
          remark, and I watched him put it away.
      - text: I told him it was a proposal of marriage
        do: accord += 3; doubt += 1; add(inventions, wedding)
        say: >-
          Between his niece and her nephew, I said, since he seemed to want details. He had been
          trying to place that niece for years.
    goto: recess

  titles:
    card: { deck: table, if: courtesies, once: true }
    title: Credentials
    text:
      - >-
        The preamble had to name the King of the Uplands in full. He had sixty-one titles, and a
        herald had come on purpose. I was expected to follow a line behind, like the man with the
        bucket.
      - >-
        We had reached the fortieth when I saw what was coming. The fifty-eighth was *Hammer of the
        Coast*, the fifty-ninth was *Widower of its Women*, and the sixtieth was about the
        Minister's home town, and what the King's horse had done in the cathedral.
    choices:
      - text: I rendered all sixty-one
        do: accord -= 2; doubt -= 1; blunt = true
        say: >-
          The Minister had been christened in that font. But the Marshal had been counting on her
          fingers, and when I got to the end she gave me a short nod.
      - text: I made him Friend of the Coast, and Fond of Horses
        do: accord += 1; doubt += 1
        say: >-
          The Coast delegation murmured its thanks. The herald, who was used to having things thrown
          at that point, lost his place.
      - text: I slowed down until the Coast was asleep
        do: accord += 1; voice -= 1
        say: >-
          It is a matter of breathing. By the fiftieth I had them all but one, and by the
          fifty-seventh I had him. Every word was delivered, and I can produce the record.
    goto: recess

  silence:
    card: { deck: table, if: courtesies, once: true }
    title: A Pause
    text:
      - >-
        The Minister made a proposal about lighthouses, and the Marshal said nothing. In the Uplands
        this is a compliment: the longer you are silent, the more the thing was worth saying. On the
        Coast, four seconds of silence is grounds for a duel.
      - >-
        It was a good proposal. She gave it two minutes, and showed no sign of stopping. The
        Minister had begun, very slowly, to take off one glove.
    choices:
      - text: I translated the silence
        do: accord += 1; doubt += 1
        say: >-
          I said that the Marshal was deeply struck, and went on saying so for as long as she kept
          quiet. It was perfectly accurate. But it is hard to convince a chief of intelligence that
          there can be so much in nothing.
      - text: I begged her to say something, anything
        do: accord -= 1
        say: >-
          She said "Lighthouses," with disgust, having been interrupted in the middle of the
          handsomest thing she had ever not said to a foreigner.
      - text: I stopped the conference and gave a short lecture
        do: accord += 2; voice -= 1
        say: >-
          The Minister was fascinated, and resolved to try it. After her next remark he held out for
          nine seconds, with the sweat running down. She was touched.
    goto: recess
