scenes:
  # Inventions come home to roost. Their weight grows as the week goes on.
  seltzer:
    card: { deck: table, if: "has(inventions, poet) and day >= 3", weight: day - 2, once: true }
    title: The Works of Seltzer
    text: >-
      The Minister had telegraphed to three libraries for the works of Seltzer, without success. He
      begged that the Marshal would favour him with a few lines. I told her that he was asking about
      the railway timetable. She recited the stops to Upper Drumm, and they both turned to me.
    choices:
      - text: I composed
        do: accord += 2; doubt += 1; voice -= 1; achieve(laureate)
        say: >-
          It was about a woman who hangs out washing between two armies. The Minister wept. It is in
          all the school anthologies now, and I have never had a penny.
      - text: I confessed to the Minister
        do: accord -= 1; doubt -= 2; remove(inventions, poet)
        say: >-
          "A pig," he said. "I see." And, after a time: "It is a pity. I had begun to prefer his
          early work."
    goto: recess

  niece:
    card: { deck: table, if: "has(inventions, wedding) and day >= 3", weight: day - 2, once: true }
    title: The Niece
    text: >-
      The niece arrived, with eleven trunks. She was thirty, wore spectacles, and wrote about
      drains. The Marshal's nephew, a captain of engineers, had been told only to stand there. They
      were put on a sofa, with me in the middle.
    choices:
      - text: I supplied the endearments
        do: accord += 1; doubt += 2
        say: >-
          I was superb. Within the hour I had proposed to myself and been accepted. They both looked
          a little puzzled.
      - text: I told the two of them the truth
        do: accord += 1; voice -= 1
        say: >-
          "Well, it's cheaper than a war," she said. "Ask him what he thinks about culverts." He
          thought a great deal about culverts. I was there for hours, and they have five children.
    goto: recess

  sculptor:
    card: { deck: table, if: "has(inventions, statue)", weight: day - 2, once: true }
    title: Measurements
    text: >-
      The Minister had had himself measured, and handed the figures across the table with a modest
      smile. "What's this?" said the Marshal. "Height, chest, round the head. Is he *agreeing* to be
      stuffed?"
    choices:
      - text: '"He says that if it would bring peace, he is willing."'
        do: accord += 2; doubt += 2
        say: >-
          She stared at him for a long time. "I wouldn't have done that," she said, and stood up and
          saluted. He thought it was about the plinth.
      - text: I owned up to her
        do: accord -= 2; doubt -= 1; remove(inventions, statue)
        say: >-
          "Tell him no statue." The nine million came back on to the table, with interest.
    goto: recess

  # A stat at its limit brings a card whose priority puts it ahead of all the others.
  hoarse:
    card: { deck: table, if: voice == 0, priority: 2 }
    title: Speechless
    do: accord -= 2; voice = 3
    text: >-
      I opened my mouth, and out came a noise like a drawer. The conference went ahead by gesture.
      It is a pity that the Coast's sign for *let us take this slowly* is, in the Uplands, a remark
      about one's sister.
    choices:
      - { text: I was sent out to be poulticed, goto: recess }

  walkout:
    card: { deck: table, if: accord <= 1 and day > 1, priority: 3, once: true }
    title: The Cars Are Called
    text: >-
      I came down to find the hall full of luggage. The Marshal and the Minister stood side by side
      on the steps, waiting for their cars, with nothing further to say. It was the first time that
      I had been off duty in their presence.
    choices:
      - text: I told them what I thought of them, in both languages
        do: accord += 3; voice -= 2
        say: >-
          I used everything I had learned on the bridge. When I had finished, the Minister raised an
          eyebrow at the Marshal, and she shrugged: *the young*. It was their first agreed
          statement. They went back in.
      - text: I told each that the other had begged them to stay
        do: accord += 4; doubt += 2
        say: Neither could resist going back in to watch the other crawl.
    goto: recess

  inquiry:
    card: { deck: table, if: doubt == 8, priority: 4 }
    title: The Inquiry
    text: >-
      The two chiefs of intelligence had met in the lavatory and compared notes, by drawing. They
      sent for me and for the shorthand record. It was the first joint undertaking of the two
      nations, and I suppose I should have been proud.
    choices:
      - text: I looked at Miss Tennant
        if: visits(inquiry) == 1
        locked: { if: tennant < 2, text: she hardly knew me }
        do: doubt = 4
        say: >-
          She turned over her pages and said that the interpreter had been exact in every
          particular. She had never told a lie before, and did it like someone carrying a full
          basin.
        goto: recess
      - { text: I asked who would be interpreting, goto: gaol }
