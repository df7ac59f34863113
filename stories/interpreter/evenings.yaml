# An arc is a counter. Each of its cards waits for one value, and moves it on to the next.
vars:
  marshal: { start: 0, min: 0, max: 3 }
  minister: { start: 0, min: 0, max: 3 }
  tennant: { start: 0, min: 0, max: 3 }
  lisle: { start: 0, min: 0, max: 2 }
  mother: { start: 0, min: 0, max: 2 }

flags: [letter_softened, bribed, mother_safe]

scenes:
  stables:
    card: { deck: evenings, if: marshal == 0, label: I followed the Marshal to the stables }
    title: The Stables
    do: marshal = 1; voice -= 1
    text:
      - >-
        She was grooming a horse that had been groomed already. Without turning round she held out
        an envelope, worn soft as cloth. It had come from a Coast hospital six years before, with
        her son's watch. There had been nobody left alive to read it to her.
      - >-
        "Not tonight," she said, and did not let go of it. "Just tell me if it's long."
    choices:
      - text: '"Two pages. Somebody took trouble."'
        do: accord += 1
        say: '"Did they," she said, and put it back inside her coat.'
      - text: I held the lantern and said nothing
        do: voice += 1
        say: She did the whole horse again. "You're not bad, for a talker," she said.
    goto: morning

  letter:
    card: { deck: evenings, if: marshal == 1, label: The Marshal was ready to hear her letter }
    title: The Letter
    do: marshal = 2; voice -= 1
    text: >-
      It was from a night nurse. I read ahead, as one does. *He took three days, and was frightened.
      He kept saying one word and we had nobody who knew it. I held him and said it back, as well as
      I could, and it seemed to help.* She had spelled it out. It was what Upland children call
      their mothers.
    choices:
      - text: I read it as it was written
        do: accord += 1
        say: >-
          The Marshal sat down on a bucket. The horse shifted its feet. "Said it back to him," she
          said at last. "One of *them*." Then: "Again. Slower."
      - text: I said that it had been quick, and he had not known
        do: accord += 2; letter_softened = true
        say: >-
          "Good," she said. "That's good." She looked at the two pages. "Takes them a long time to
          say it."
    goto: morning

  lesson:
    card: { deck: evenings, if: marshal == 2, label: The Marshal sent for me after midnight }
    title: A Reply
    do: voice -= 1
    text:
      - if: letter_softened
        text: >-
          She had the letter flat under the lamp, and her thumb beneath one word. "I can't read
          their writing," she said. "But I can sound it out. What's that doing there, if it was
          quick?"
        else: >-
          She wanted to thank the nurse. I had to tell her that the hospital had been shelled the
          next spring. She knew; she had worked out the date. She had given the order. "Then I'll
          have to say it to whoever's left," she said. "Teach me."
    choices:
      - text: I taught her to say it in Coast
        if: not letter_softened
        do: marshal = 3
        say: It was five words, and took until dawn. She had an accent like a cart on a bridge.
      - text: I read it to her again, properly
        if: letter_softened
        do: marshal = 3; doubt += 2
        say: >-
          She heard it through. "Don't ever be kind to me again," she said. Then she made me teach
          her five words of Coast, and would not say who they were for.
      - text: I said it was a Coast word for "peacefully"
        if: letter_softened
        do: accord += 1; doubt += 1
        say: She wanted it to be so, and nearly managed. She would ask me again.
    goto: morning

  baths:
    card: { deck: evenings, if: minister == 0, label: I took the waters with the Minister }
    title: The Baths
    do: minister = 1; voice -= 1
    text: >-
      Without his collar and his hair he was a small, tired man. He lay in the steam with his eyes
      shut, humming. After a while I noticed that I knew the tune. It was *Little Goat, Come Down*,
      and no one on the Coast has ever heard of it.
    choices:
      - text: I sang the next line
        do: accord += 1
        say: >-
          He went under. "I don't know what you mean," he said, on coming up. "It is a thing from an
          opera. Come again tomorrow."
      - text: I let him hum
        do: voice += 1
        say: >-
          The steam did my throat good. At the door he said, "You are discreet, for a person who
          repeats everything."
    goto: morning

  nursemaid:
    card: { deck: evenings, if: minister == 1, label: The Minister asked me up for a brandy }
    title: The Nursemaid
    do: minister = 2; voice -= 1
    text: >-
      He had had an Upland nurse until he was five. He had loved nobody so much since. When the war
      came she was eighty, and he signed the order expelling all Uplanders, in January, on foot; it
      had been in a pile with other things. "She used to call me her *dunnock*," he said. "I have
      always supposed that it means *prince*."
    choices:
      - text: '"It means a small dumpling that has gone wrong."'
        do: accord += 1
        say: >-
          He laughed until it turned into the other thing. "Yes," he said. "Yes, that's her. I had
          lost her voice, and that is it exactly."
      - text: '"It means prince."'
        do: doubt -= 1
        say: >-
          "Ah," he said, a little disappointed, and wrote to both chiefs of intelligence in praise
          of my accuracy.
    goto: morning

  nursery:
    card: { deck: evenings, if: minister == 2, label: I found the Minister in the hotel nursery }
    title: Forty Words
    do: minister = 3; voice -= 1
    text: >-
      He was sitting on the rocking horse, making a list. It had been coming back all week: he had
      forty words of Upland, all suitable to a child of five. *Milk. Boots. Carry me. I did it and
      I'm sorry.* "It is no use for a treaty," he said. "There is no conditional."
    choices:
      - text: I said that it might be better without
        say: >-
          He looked at me sharply. Then he asked me to hear him through the list, and I corrected
          nothing, not even the lisp.
      - text: I taught him "customs union"
        do: accord += 1
        say: There is no such term, so we made do with *share nicely*. It is in Article Nine.
    goto: morning

  carbons:
    card: { deck: evenings, if: tennant == 0, label: I helped Miss Tennant with her typing }
    title: The Linen Room
    do: tennant = 1; voice -= 1; doubt -= 1
    text: >-
      They had given her the linen room. Besides the minutes she had a shoebox of cards, on which
      she was matching the noises the Marshal made to the things I said next. She had been at it
      only since we arrived, and was beginning on the verbs. "It's just a hobby," she said. "Only I
      seem to have nine meanings for *pig*."
    choices:
      - text: I corrected her cards
        do: doubt -= 1
        say: >-
          She was so pleased that she tidied one or two places in the record where I might have been
          misunderstood.
      - text: I asked what she made of it all
        do: accord += 1
        say: >-
          "They both say *the children* when they're about to give way," she said. I had not
          noticed. It was worth a division.
    goto: morning

  shoebox:
    card: { deck: evenings, if: tennant == 1, label: Miss Tennant wanted a word }
    title: The Shoebox
    do: tennant = 2; voice -= 1
    text: >-
      She shut the door and stood against it. "I can follow it now," she said. "Roughly. So I know
      what you do, and what you could do. I've taken down four ministers and I have never altered a
      comma. I have two brothers at the bridge. I should like to be told what I ought to think."
    choices:
      - text: '"Think that I may need a friend at an inquiry."'
        do: doubt -= 2
        say: >-
          She thought it. Then she took a page out of the record, and, there being no fire in the
          linen room, ate it.
      - text: '"Kick me when I get it wrong."'
        do: accord += 1; doubt -= 1
        say: I have the marks still. It is a great thing to be listened to.
    goto: morning

  fair_copies:
    card: { deck: evenings, if: tennant == 2, label: I sat up with Miss Tennant over the treaty }
    title: Fair Copies
    do: tennant = 3; voice -= 1; accord += 1
    text: >-
      She was typing the treaty, in both languages, with a gap for the last Article. "It occurs to
      me," she said, not stopping, "that nobody will ever read both of these but us. If they didn't
      quite match, I don't see who could say so. Whatever anyone suspected."
    choices:
      - text: I said that it would mean keeping the secret for life
        say: >-
          "Yes," said Miss Tennant. "We should have to keep an eye on each other." The bell rang at
          the end of the line.
      - text: I said that I hoped it would not come to that
        do: doubt -= 1
        say: '"So do I," she said, and put in a fresh ribbon.'
    goto: morning

  cigar:
    card: { deck: evenings, if: lisle == 0 and day >= 2, label: A Mr Lisle offered me dinner }
    title: Mr Lisle
    do: lisle = 1; voice += 1
    text: >-
      He travelled in shells, for both sides, and had never needed a word of either language; he
      simply wrote down a figure. He did all the talking, and ordered me oysters and honey. He had
      nothing against peace, he said. He only thought that it should not be rushed into.
    choices:
      - text: I listened, and passed on his prices to both sides
        do: accord += 1; doubt += 1
        say: >-
          Each had been assured that it was getting a discount. It was the first thing they had ever
          hated together.
      - text: I had more oysters
        do: voice += 1
        say: '"I like a person with an appetite," he said. "We must do this again."'
    goto: morning

  figure:
    card: { deck: evenings, if: lisle == 1, label: Mr Lisle had a proposal }
    title: A Figure
    do: lisle = 2
    text: >-
      He wrote it on the tablecloth. It was a house by a lake, a long way from any river, with a
      room for my mother. All he wanted was one wrong word on the last day. "You needn't decide," he
      said. "Just keep the pen. If I see it in your pocket I'll know that we understand each other."
    choices:
      - text: I kept the pen
        do: bribed = true
        say: It was a very good pen. It made my pocket hang crooked.
      - text: I took the tablecloth to the chiefs of intelligence
        do: doubt -= 3; voice -= 1; achieve(incorruptible)
        say: >-
          He was put over the frontier that night. I was known afterwards as the Incorruptible,
          which was a great help with the lying.
    goto: morning

  telephone:
    card: { deck: evenings, if: mother == 0, label: I telephoned my mother }
    title: The Toll House
    do: mother = 1
    text: >-
      The line went through both armies, and one could hear them breathing. She said that it was
      lovely and quiet, and she had put in beans. I said that beans took ten weeks and the armistice
      eight days. "Then you'd better get on," said my mother. "You sound dreadful. What are you
      gargling with?"
    choices:
      - text: I wrote down her recipe
        do: voice += 2
        say: It was mostly onion. Both armies have used it since.
      - text: I asked how she had kept the peace on the bridge
        do: accord += 1
        say: >-
          "I never told either end what the other called them," she said, "and I never told them
          anything they'd find out wasn't so. And I fed them." I ordered sandwiches for eleven
          o'clock.
    goto: morning

  bridge:
    card: { deck: evenings, if: mother == 1 and day >= 5, label: I walked down to the bridge }
    title: Beans
    do: mother = 2; voice -= 1
    text: >-
      She had whitewashed the chimney, so that they would at least hit what they were aiming at. We
      sat on the step, with the river going by underneath and the guns looking on from either side
      like cattle. The beans were up. "If you tell me to go, I'll go," she said. "You'd know."
    choices:
      - text: I told her to go
        do: mother_safe = true; accord -= 1
        say: >-
          She left at dawn, with the clock and the cat. Both armies saw her go, and drew the obvious
          conclusion.
      - text: I told her to stake the beans
        do: accord += 2
        say: >-
          By breakfast both staffs had it from their observers: the interpreter's mother was putting
          in six-foot poles. It was felt that I must know something.
    goto: morning

  # Always on offer, so that no evening is without a choice.
  bed:
    card: { deck: evenings, label: I went to bed early }
    do: voice = 5; doubt -= 1
    text:
      - cycle:
          - >-
            I slept for ten hours, and dreamed in no language at all. People who go to bed early are
            never suspected of anything.
          - >-
            I lay with a wet sock round my neck, and said nothing to anybody. It was like getting
            out of a pair of boots.
    goto: morning
