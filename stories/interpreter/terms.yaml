vars:
  terms: { is: day >= 3 and day <= 6 }

scenes:
  river:
    card: { deck: table, if: terms, once: true }
    title: The Name of the River
    text: >-
      Article One could not be drafted, because the river had two names, and forty thousand people
      had died for each. "Ours is sacred," said the Marshal. "Ours is immemorial," said the
      Minister. I alone knew that both of them meant *the river*.
    choices:
      - text: I told them
        do:
          - if: accord >= 8
            do: accord += 2
            say: >-
              There was a dreadful pause. Then the Minister began to laugh, not happily, and the
              Marshal pushed the water jug toward him. On the first day they could not have borne
              it.
            else:
              - do: accord -= 1
                say: >-
                  It was too soon. People will forgive you for telling them that they are wrong, but
                  not that they agree. They did not yet like each other enough.
      - text: I wrote a different name in each copy
        do: accord += 2; doubt += 1
        say: Each side came away astonished at the other's weakness.
    goto: recess

  prisoners:
    card: { deck: table, if: terms, once: true }
    title: The Lists
    text: >-
      They exchanged lists of prisoners. Each had been spelled by the enemy, by ear, so that nobody
      could recognise anybody. There were two thousand names. "Just give us the totals," said a
      colonel.
    choices:
      - text: I read out every name, as its mother would have said it
        locked: { if: voice < 2, text: I had not the voice }
        do: accord += 3; voice -= 2; achieve(roll_call)
        say: >-
          It took four hours. Somewhere in the ninth hundred the same colonel made a noise and said,
          "Again, please, that last one." After that nobody left, not even for the other side's
          list.
      - text: I gave the totals
        say: They differed by twelve, and the rest of the sitting was spent on the twelve.
      - text: I made the totals match
        do: accord += 1; doubt += 1
        say: >-
          Honour was satisfied. Twelve men went home that spring who had never officially been away.
    goto: recess

  indemnity:
    card: { deck: table, if: terms, once: true }
    title: The Bill
    text: >-
      The Coast wanted nine million crowns for the burning of its fleet. "Tell him," said the
      Marshal, "that I'll see him stuffed and stood in the market square first." Then, lower, to her
      own boots: "We haven't got nine thousand."
    choices:
      - text: I translated the first part
        do: accord -= 1; doubt -= 1
        say: It was just what he had expected her to say, and my reputation rose.
      - text: I translated the second part
        do: accord += 2; blunt = false
        say: >-
          "Nor have we," said the Minister, before he could stop himself. They regarded each other
          like two people who have met at the pawnbroker's. But she knew what I had done, and did
          not thank me.
      - text: '"She would rather put up a statue of you."'
        do: accord += 3; doubt += 1; add(inventions, statue)
        say: >-
          "In the market square," I added, for accuracy. He said that money was, after all, a vulgar
          thing, and turned his head to show her the better side.
    goto: recess

  proverb:
    card: { deck: table, if: terms, once: true }
    title: The Goat
    text: >-
      The Minister offered to give up the salt tax. It was his great concession, and his hand shook.
      The Marshal considered it and said, "The goat is on the roof." This is an Upland proverb with
      two meanings, *that is more than I hoped* and *I smell a trick*, according to the eyebrows.
      She had only the one.
    choices:
      - text: I stopped everything and asked her which
        do:
          - if: blunt or marshal > 0
            do: accord += 2
            say: >-
              She would not have told anyone she did not trust. "The first," she muttered. "Don't
              make a song of it."
            else:
              - do: doubt += 1
                say: >-
                  "I thought you spoke the language," said the Marshal, and would not say.
      - text: I chose the kinder meaning
        do: accord += 1; doubt += 1
        say: He thanked her warmly. From the way she took it, I think it had been the other.
      - text: '"The goat is on the roof."'
        say: >-
          The Coast withdrew to consider its position. I learned later that they had sent a man up
          to look.
    goto: recess

  newspapers:
    card: { deck: table, if: terms, once: true }
    title: The Papers
    text: >-
      Somebody left a Coast newspaper by the Marshal's plate. It had a drawing of her as a sow,
      eating her farrow. She put her finger on the caption. "Read," she said. Across the table the
      Minister had gone the colour of lard.
    choices:
      - text: I read it, and then what the Minister was whispering
        do: accord += 1; voice -= 1
        say: >-
          He was whispering, "Oh, the swine, and she has lost a boy." She folded the paper small.
          "Ours draw him as a slug," she said. "Tell him it's not like."
      - text: I said it was an advertisement for bacon
        do: accord += 1; doubt += 2
        say: '"With an eyepatch," said the Marshal.'
      - text: I read it, and stopped there
        do: accord -= 1; doubt -= 1
        say: She thanked me. Then she took back two villages she had conceded.
    goto: recess

  map:
    card: { deck: table, if: terms, once: true }
    title: The Map
    text:
      - >-
        They spent three hours on the village of Upper Nothing. Both had always held it; both had
        songs about it. The Marshal would give up the railway first, and the Minister his right arm.
      - >-
        I had been there, after blackberries. It is a field. A Coast surveyor once pointed at it and
        asked a shepherd what was up there, and wrote down the answer, and the Uplands had copied
        his map.
    choices:
      - text: I told them about the blackberries
        do: accord -= 1; doubt -= 1
        say: >-
          They sent a man on a bicycle, and I was proved right. Nobody thanked me. There had been
          two battles of Upper Nothing, and several of those present had the medal.
      - text: I let the Marshal trade it for the railway
        do: accord += 1
        say: >-
          I only translated. The Coast has since appointed a mayor, who is said to be the happiest
          man in public life.
      - text: I discovered a Lower Nothing, so that each could have one
        do: accord += 2; doubt += 2
        say: I put it in with a pencil while they were at tea. They are twinned now.
    goto: recess

  bishops:
    card: { deck: table, if: terms, once: true }
    title: Divine Service
    text:
      - >-
        Each side had brought a bishop, and it was thought that they had better be used. They prayed
        in turn, at the two ends of the billiard room. The Coast's bishop asked that the enemy's
        heart be softened, if necessary by fire. The Uplands' asked for the same thing in so nearly
        the same words that I suspected a common textbook.
      - >-
        I had supposed that I should not be needed, the party addressed having both languages. But
        they all looked at me.
    choices:
      - text: I translated both, and let them hear the echo
        do:
          - if: accord >= 8
            do: accord += 2
            say: >-
              "Poor devil," said the Marshal, looking at the ceiling. "Nineteen years of that, in
              each ear." The Minister asked me to say that he had been thinking the same.
            else:
              - do: accord -= 2
                say: >-
                  Each side accused the other of stealing its prayer. On a friendlier day they might
                  have seen the joke.
      - text: I left out the fire
        do: accord += 1; doubt += 1
        say: It came out a good deal shorter, and rather Christian. Both bishops complained.
    goto: recess

  temper:
    card: { deck: table, if: terms, once: true }
    title: The Fishing Rights
    text:
      - >-
        Over the eels, of all things, the Minister lost his temper. He stood up and said that he had
        been to eleven hundred funerals in an official capacity, that he had a speech for it, that
        he had once given the speech at a wedding by mistake; and that she might take the eels, and
        the river, and drown in it, and he would give the speech.
      - Then he sat down and said, "Do not translate that."
    choices:
      - text: I translated it
        do:
          - if: blunt or marshal > 0
            do: accord += 3
            say: >-
              She had come to trust my versions. "That's the first thing he's said," she remarked.
              "Ask him how it goes, the speech. I've never known what to tell them."
            else:
              - do: accord -= 2
                say: >-
                  She did not know me well enough to be sure that I had not sharpened it, and heard
                  only the part about drowning.
      - text: '"The Minister has asked me not to translate that."'
        do: doubt -= 1
        say: >-
          "I got the drift," said the Marshal. The eels were left to a later conference, and are
          still at large.
      - text: '"The Minister feels strongly about eels."'
        do: accord += 1; doubt += 1
        say: >-
          She looked at his wet face, and let him have them. She told me afterwards that it took all
          sorts.
    goto: recess

  # The one card with no `if` and no `once`, so that the deck can never run out.
  drafting:
    card: { deck: table, weight: 0.1 }
    title: Drafting
    text: >-
      We went through the text so far. The Coast has eleven ways of saying *shall*, of which two
      mean it. The Uplands have one, and it is also the word for an axe. I was asked to confirm that
      the two versions were the same.
    choices:
      - text: I went through it shall by shall
        do: accord += 1; voice -= 1
        say: The Minister gave up nine of them, one at a time, like a man being searched.
      - text: I confirmed it
        do: doubt += 1
        say: It was remarked that I had not looked.
    goto: recess
