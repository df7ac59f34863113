scenes:
  ebb:
    title: "Chapter Three: The Ebb"
    page: Midnight
    do:
      - { if: count(clues) >= 8, do: achieve(thorough) }
    text:
      - At midnight the generator coughs and dies. They are all in the dining room, round one oil lamp, at a table laid for a season that is over.
      - ida: Well. ${mx} has been all over the house. I expect ${they} ${v("wants", "want")} to tell us about it.
      - { if: lied_to_ida, ida: On behalf of head office., join: true }
    choices:
      - { text: “I’ll be as brief as I can.”, say: { wren: That’s what the vicar says. } }
      - { text: “I’d rather one of you told me.”, say: The Major examines the cruet. The doctor examines the Major. Nobody tells you. }
    then:
      - text: You open your notebook under the lamp.
        ask: What do you put to them?
        repeat: true
        choices:
          - text: The boots
            if: has(clues, dry_boots)
            once: true
            do: proof += 1
            say:
              - you: The path flooded at six, and his boots are dry. He was in that ice house an hour before he is supposed to have set out for it.
              - Ida straightens a fork.
          - text: The watch
            if: has(clues, watch)
            once: true
            say:
              - you: Somebody set his watch to ten past seven and trod on it.
              - ida: It was a present from his mother. It never kept time.
          - text: The barrow
            if: has(clues, barrow)
            once: true
            do: proof += 1
            say:
              - you: He went there on the luggage barrow.
              - wren: It’s a very smooth ride. He’d have been the first to say so.
          - text: The glass
            if: has(clues, glass)
            once: true
            do: proof += 1
            say:
              - you: You washed a glass, Mrs Roake.
              - ida: It was dirty.
              - Her voice cracks straight across.
          - text: The bottle
            if: has(clues, drops)
            once: true
            do: proof += 1
            say:
              - you: There is digitalis missing.
              - The doctor starts to stand.
              - ida: Sit down, Felix.
          - text: The Major’s notes
            if: has(clues, iou)
            once: true
            do: proof += 1
            say:
              - you: On Sunday he forgave a debt of four hundred pounds.
              - pell: Tidying up. Oh, the silly old ass. He was *tidying up*.
          - text: The letter
            if: has(clues, letter)
            once: true
            say: Tamsin’s hand has closed over her glove.
            choices:
              - { text: Ask her to read it out., do: proof += 2; tamsin %- 50, say: She reads it beautifully. She does not look at you again. }
              - { text: Turn the page., do: tamsin %+ 30, say: { you: Nothing. A note about the boilers. } }
          - { text: Close the notebook, goto: verdict }
      - id: verdict
        text:
          - ida: And so?
          - The lamp has begun to smoke, and no one moves to trim it.
        choices:
          - text: “He took his own life, and you dressed it as a fall.”
            locked: { if: proof < 3, text: you have not shown enough }
          - text: “One of you killed him.”
            ask: Which?
            choices:
              - { text: Mrs Roake, do: accused = "ida" }
              - { text: The doctor, do: accused = "felix" }
              - { text: Miss Voy, do: accused = "tamsin" }
              - { text: The Major, do: accused = "pell" }
            goto: end_wrong
          - { text: “I can find nothing against a fall.”, goto: end_blind }
      - Nobody denies it. It is a relief, like a boiler being let down.
      - ida: He had it all worked out, except that he had never in his life read to the end of a document. He thought he was leaving us eight thousand pounds. He looked so *pleased* with himself. I couldn’t let him have got it wrong.
        choices:
          - { text: “You could go to prison.”, say: { ida: I have kept a seaside hotel for thirty-one years. I should think it would be a rest. } }
          - text: “I’m sorry. I mean it, this time.”
            do: ida %+ 30
            say: { ida: Yes. I can hear the difference. }
      - The form is in your breast pocket. It has one line for the cause of death, and the line is two inches long.
      - if: promised
        text: You gave her your word, though you were careful where you put the *if*.
        join: true
      - ask: What do you write?
        choices:
          - { text: Write “Misadventure”., goto: end_mercy }
          - { text: Write “Clause nine”., goto: end_clause }

  end_mercy:
    title: Misadventure
    text:
      - It is, you reflect, not even untrue. At six the causeway comes up out of the sea, streaming, and you walk back along it a criminal.
      - if: kissed and tamsin >= 75
        text:
          - Halfway over you hear heels behind you, and somebody swearing at the seaweed. She has brought one suitcase and the piano stool.
          - tamsin: Requests are sixpence.
          - She takes your arm.
        else: Behind you, thinly, over the wet sand, somebody is playing a foxtrot all the way through.
    ending: win

  end_clause:
    title: Clause Nine
    text: The Northern Provident saves eight thousand pounds and sends you a clock. The hotel is a ruin now, and a favourite with painters. The clock keeps perfect time, and you have never been able to sit in a room with it.
    ending: neutral

  end_wrong:
    title: A Commercial Traveller’s Mind
    text: The police take ${accused} across at low water and bring ${if(accused == "ida" or accused == "tamsin", "her", "him")} back on the next, with apologies. By then the coroner has found the digitalis, the claim is void, and Wren has put your bag out in the rain.
    ending: lose

  end_blind:
    title: The Boilers
    text: You sign. They are all very nice to you at breakfast, as people are to a child who has walked through the room at the wrong moment and noticed nothing. The boilers, when you get to them, are perfectly sound.
    ending: neutral
