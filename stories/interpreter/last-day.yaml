scenes:
  last_day:
    title: The Last Article
    text:
      - >-
        The armistice ran out at noon. By half past eleven there was one Article left, and it was
        one line long. Somebody had to be sorry.
      - >-
        "The Coast," said the Minister, "regrets that events occurred." "The Uplands," said the
        Marshal, "would do it again." They were both grey with tiredness. Down the valley they were
        taking the covers off the guns. Everyone turned to me.
      - if: accord >= 16
        text: And yet they had drawn their chairs quite close. They might just bear the truth.
        else:
          - if: accord >= 11
            text: They did not want to fight. I did not think that they were ready to sign.
            else: Both had their coats on.
      - { if: doubt >= 5, text: "The chiefs of intelligence were watching my lips." }
    choices:
      - text: I translated exactly
        goto:
          - { if: accord >= 16, goto: faithful }
          - { if: accord >= 11, goto: adjourned }
          - war
      - text: I told each that the other had apologised
        goto:
          - if: doubt >= 5 and tennant < 3
            say: >-
              It was beautifully done, and a week earlier it would have worked. But a chief of
              intelligence asked me to point out which word had been *sorry*.
            goto: gaol
          - if: accord < 11
            say: '"Too late," they said, each in their own language. That needed no translating.'
            goto: war
          - two_treaties
      - text: I shut my mouth, and left it to them
        locked:
          if: marshal < 3 or minister < 3
          text: they had not both found the words
        goto:
          - { if: accord >= 8, goto: unneeded }
          - say: >-
              Each of them had the words ready; I saw their lips move. But it had been too bad a
              week, and each waited for the other to go first until the clock struck.
            goto: war
      - { text: I gave Mr Lisle his one wrong word, if: bribed, goto: lakeside }

  unneeded:
    title: Without an Interpreter
    do: achieve(redundant)
    text:
      - >-
        I folded my hands. The clock ticked. A colonel told me to get on with it, and Miss Tennant's
        pencil hung in the air.
      - >-
        Then the Minister of the Coast stood up, in all his orders, and said in the Upland of a
        child of five, with a lisp: "I did it and I'm sorry. I want to go home now."
      - >-
        The Marshal's jaw worked. She had only the five words, and they had been meant for somebody
        else. "Thank you," she said, in dreadful Coast, "for holding him."
      - >-
        He had no idea what she meant. He took her hand anyway. They signed at four minutes to
        twelve, and I am not in the photograph; I had gone to telephone my mother. It is the best
        work I ever did, and I did not say a word.
    ending: win

  faithful:
    title: Adding Nothing
    text:
      - >-
        I gave it to them just as it was, with the tiredness left in. There was a silence. "Events
        *occurred*," said the Marshal. "That's the worst apology I ever heard." I translated. "And
        you would not do it again," said the Minister. "You can hardly stand." I translated that.
      - >-
        "No," she said. "I wouldn't." So that is the last Article: *We would not do it again.*
        Scholars have called it bald. It has held for fifty-one years.
      - if: mother_safe
        text: My mother was home by the Tuesday, and had a good deal to say about the state of the beans.
        else: We had the beans in August. They were stringy, and I have never enjoyed anything more.
    ending: win

  two_treaties:
    title: Words to That Effect
    text:
      - >-
        I made two short speeches, the best of my life. Each of them heard the enemy break down and
        beg pardon; each, astonished, found it possible to be generous. There are two copies of the
        treaty, and in each of them the other side is sorry.
      - if: count(inventions) > 0
        text: I have also had to keep up ${list(inventions)}, which has been a drain on my pension.
      - if: tennant == 3
        text: >-
          Miss Tennant and I have kept an eye on each other for fifty-one years, latterly in the
          same house.
      - >-
        Now that the schools teach both languages, I have been expecting a knock. Last spring it
        came: a girl with a thesis, and both texts side by side. She asked if I had any comment. I
        asked if she had brothers. She thought for a while, and has changed her subject to the salt
        tax.
    ending: win

  adjourned:
    title: Any Other Business
    text:
      - >-
        They heard each other out, and could not sign, and could not quite get up. At one minute to
        twelve the Minister wondered whether the point might be referred to a subcommittee. The
        hotel manager, a great man, stopped the clock.
      - >-
        That was fifty-one years ago. Legally it is still that morning, and we are still at war. We
        meet on Tuesdays. Nobody has been killed, the toll house has a bathroom, and I am told that
        there is movement on the wording.
    ending: neutral

  war:
    title: Noon
    text:
      - >-
        They shook hands, which they had not done before, and went out to their cars. The guns began
        while the waiters were still clearing. It lasted six more years, and ended on the terms we
        had had on the table.
      - if: mother_safe
        text: >-
          My mother saw it out at her sister's, and never reproached me. She grew beans in a window
          box, and would not eat them.
        else: >-
          They had had nineteen years to get the range of that chimney. I have two languages, and
          have looked all through both of them, and there is nothing there for it.
    ending: lose

  gaol:
    title: The Joint Commission
    text:
      - >-
        I was tried by both nations at once, and had to interpret. I rendered the prosecution
        faithfully. It was felt that the war could hardly be resumed until I had been dealt with,
        and then there was the appeal, and the question of whose prison.
      - >-
        They built one in the end, on the bridge, and staffed it jointly. The guns have never been
        stood down, and some years they are used. My mother brings my dinner across the road. The
        warders have picked up a good deal of each other's language, mostly from complaining about
        me, and I have some hopes of that.
    ending: lose

  lakeside:
    title: The House by the Lake
    text:
      - >-
        It needed only a vowel. *Regrets* became *relishes*, and I watched it cross the table and go
        in.
      - >-
        The house is all that he said. It is in a country where I do not speak the language, and I
        have taken care not to learn, because of the newspapers. My mother's room has the best view.
        I sent the ticket three times, and the third time it came back with a note in both her
        languages. It was the same word in each.
    ending: lose
