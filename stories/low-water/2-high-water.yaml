scenes:
  high_water:
    title: "Chapter Two: High Water"
    page: Go down to the hall
    text: Wren shuts off the generator at midnight, and everyone will gather in the dining room round the last lamp. Until then the hotel is yours. Anything worth doing will take half an hour. (Type /notebook to see your notes.)
    goto: hall

  hall:
    then:
      - { if: minutes >= 240, goto: ebb }
      - sequence:
          - The hall smells of wet dog, though there is no dog.
          - You come back to the hall.
      - text: The clock says ${clock}, and the wind is ${cycle("in the chimney", "getting up", "trying the door")}.
        join: true
        repeat: true
        ask: Where now?
        choices:
          - text: Go out to the ice house
            once: true
            locked: { if: candles == 0, text: you have no light }
            do: candles -= 1; minutes += 30
            goto: icehouse
          - { text: Find Mrs Roake in the office, if: minutes < 120, do: minutes += 30, goto: office }
          - { text: Find the doctor in the conservatory, if: minutes >= 60, do: minutes += 30, goto: conservatory }
          - { text: Join the Major in the card room, if: minutes >= 30 and minutes < 180, do: minutes += 30, goto: cardroom }
          - { text: Follow Miss Voy on to the terrace, if: minutes >= 120, once: true, do: minutes += 30, goto: terrace }
          - { text: Talk to Wren, do: minutes += 30, goto: pantry }
          - { text: Ring the bell at the kiosk, also: [shop, buy], call: kiosk }
          - text: Sit by the fire for half an hour
            also: [wait]
            do: minutes += 30
            say:
              shuffle:
                - You think about boilers. It is restful.
                - A log settles, as if it had been offered terms.
                - You read the visitors’ book. Nobody has come twice.
            goto: hall
    goto: hall

  kiosk:
    text: [Wren appears behind the shutter in a different cap., wren: Shop.]
    ask: What will you have?
    choices:
      - text: Candles, 1s each (you have ${candles})
        locked: { if: shillings < 1, text: too dear }
        then:
          - input: { prompt: How many?, into: qty, min: 0, max: "min(3 - candles, shillings)" }
          - do: candles += qty; shillings -= qty
      - text: Cigarettes, 2s a packet (you have ${cigarettes})
        locked: { if: shillings < 2, text: too dear }
        then:
          - input: { prompt: How many?, into: qty, min: 0, max: "min(3 - cigarettes, floor(shillings / 2))" }
          - do: cigarettes += qty; shillings -= 2 * qty
      - text: Brandy, 4s a nip (you have ${brandy})
        locked: { if: shillings < 4, text: too dear }
        then:
          - input: { prompt: How many?, into: qty, min: 0, max: "min(3 - brandy, floor(shillings / 4))" }
          - do: brandy += qty; shillings -= 4 * qty
      - { text: That will be all, also: [leave, done], return: true }

  icehouse:
    text: The path is under a foot of water, and has been, by the weed on it, since six. Augustin Roake lies at the bottom of five steps with a tablecloth over him. He looks like a man who has got the last word.
    choices:
      - text: Look at his boots
        once: true
        do: add(clues, dry_boots)
        say: Patent leather, and perfectly dry. Yours are full of the North Sea. Either he came before six, or he did not walk.
      - text: Look at his watch
        once: true
        do: add(clues, watch)
        say: Smashed, at ten past seven. In your experience watches stop at the moment of death only when somebody has read that they do.
      - text: Light a second candle and search the corners
        once: true
        locked: { if: candles == 0, text: you have only the one }
        do: candles -= 1; add(clues, barrow)
        say: A single narrow wheel has been through the sawdust, deep going in and shallow coming out. You saw that wheel tonight. It was under your luggage.
      - { text: Wade back, goto: hall }

  office:
    text:
      sequence:
        - - She has finished the accounts and begun them again.
          - ida: ${mx}. Have you found anything wrong with us?
        - ida: Again?
    choices:
      - text: “Tell me about your marriage.”
        once: true
        say: { ida: Thirty-one seasons. He did the front and I did the back. We met on the stairs. }
        choices:
          - text: “Were you happy?”
            do: ida %+ 20
            say:
              - She gives it the attention she would give an invoice.
              - ida: We were *full*, most Augusts.
          - { text: “And Miss Voy?”, do: ida %- 20, say: { ida: Is the pianist. You have a commercial traveller’s mind. } }
      - text: “What happens to the hotel without the money?”
        once: true
        say: { ida: The bank has it by Easter. Wren was born in Number Four and has never been further than Berwick. Put that in your report. }
      - text: “His boots were dry, Mrs Roake.”
        if: has(clues, dry_boots)
        once: true
        say:
          if: ida >= 60
          text:
            - She shuts her eyes.
            - ida: He was so vain of them. I couldn’t have let them get wet.
            - Then she hears what she has said.
          else: { ida: He was a careful walker. }
      - text: “I lied about head office.”
        if: lied_to_ida
        do: lied_to_ida = false; ida %+ 30
        say: { ida: Yes. You do it very badly. I thought the better of you. }
      - { text: Leave her to it, goto: hall }

  conservatory:
    text: The doctor is sitting among the dead geraniums in front of a chessboard, ${sequence("waiting for Black to move", "where Black has still not moved")}.
    choices:
      - text: Offer him a brandy
        if: brandy > 0
        do: brandy -= 1; felix %+ 40
        say:
          sequence:
            - felix: I prescribe this to everyone. I had no idea it worked.
            - He drinks it like medicine.
      - text: “Was Roake a well man?”
        once: true
        say: { felix: He had a splendid appetite and a very good tailor. }
        choices:
          - { text: “That isn’t what I asked.”, do: felix %- 10, say: { felix: It is what I answered. } }
          - text: Say nothing, and move Black’s bishop.
            do: felix %+ 20
            say: [He stares at the board., felix: That is illegal. That is exactly what he would have done.]
      - text: “May I see your bag?”
        if: not has(clues, drops)
        locked: { if: felix < 70, text: he does not trust you enough }
        do: add(clues, drops)
        say:
          - He pushes it across with his foot. There are twelve leather loops inside, and eleven bottles.
          - felix: Digitalis. I left the bag in his room on Sunday, and went to look at the view. It is not a good view. I looked at it for ten minutes.
        choices:
          - { text: “You knew what he wanted.”, say: { felix: I knew what was coming if he didn’t get it. } }
          - { text: “Anyone might have taken it.”, do: felix %+ 20, say: { felix: Thank you. Yes. Anyone might. } }
      - { text: Leave him to his game, goto: hall }

  pantry:
    text: Wren is blacking boots in the pantry, ${sequence("including, from habit, a pair of Mr Roake’s", "the same pair")}.
    choices:
      - text: “Did the piano stop at all this evening?”
        once: true
        do: add(clues, piano)
        say:
          - wren: Twenty to six, for a quarter of an hour. I noticed because the gulls sounded better.
      - text: Slide a packet of cigarettes along the shelf
        if: cigarettes > 0 and not has(clues, glass)
        do: cigarettes -= 1; add(clues, glass)
        say:
          - It vanishes. You suspect it will be on sale again by morning.
          - wren: Madam washed a glass. Half past five. Just the one. Nineteen years, and I didn’t know she knew where the sink was.
      - text: “Who used the luggage barrow?”
        if: has(clues, barrow)
        once: true
        say:
          - wren: Couldn’t say. It takes two, though, with a load on. One to push and one to cry.
      - { text: Leave the pantry, goto: hall }

  cardroom:
    text:
      sequence:
        - - Major Pell has a moustache like a boot scraper and a pack of cards gone soft as flannel.
          - pell: Shocking business. Can’t talk about it. Can’t talk about anything unless I’m dealing. Pontoon?
        - [The Major squares the pack., pell: Again?]
    choices:
      - text: Play a hand
        if: visits(hand) < 3
        locked: { if: shillings < 1, text: you have nothing to stake }
      - text: “What did you owe him, Major?”
        if: not has(clues, iou)
        locked: { if: pell < 60, text: he only confides in people who have lost to him }
        do: add(clues, iou)
        say:
          - pell: Four hundred. And here’s the devil of it. Sunday night he called me in and put the notes on the fire. Shook my hand. I thought he’d got religion.
        goto: cardroom
      - { text: Leave the table, goto: hall }
    then:
      - input: { prompt: How many shillings?, into: stake, min: 1, max: "min(shillings, 5)" }
      - id: hand
        type: blackjack
        with: { deck: cards, name_cards: true, opponent: The Major }
        outcomes:
          win:
            do: shillings += stake; pell %- 10
            say: The Major pays you ${stake} ${plural(stake, "shilling", "shillings")}, one at a time, like teeth.
          lose:
            do: shillings -= stake; pell %+ 30
            say: [pell: Rotten luck., He is radiant.]

  terrace:
    text:
      - She is at the rail with her collar up, striking matches into the wind and watching them fail.
      - tamsin: If you’ve come to push me off, there’s a queue.
    choices:
      - text: Offer her a cigarette
        if: cigarettes > 0
        do: cigarettes -= 1; tamsin %+ 30
        say: You make a cave of your coat to light it. For a moment you are both living there.
      - { text: Stand to windward of her, do: tamsin %+ 20, say: { tamsin: "Is that chivalry, or are you just wide?" } }
      - { text: “You’ll catch your death.”, do: tamsin %- 10, say: { tamsin: It’s going round. } }
    then:
      - text: The lighthouse on the Longstone goes over you both, and over you again.
        choices:
          - text: “The piano stopped, Tamsin. Twenty to six.”
            if: has(clues, piano)
            do:
              - { if: tamsin >= 70, do: "add(clues, letter)", else: { say: { tamsin: I was turning a page. It was a long page. } } }
          - text: “Who was he to you?”
            do:
              - { if: tamsin >= 80, do: "add(clues, letter)", else: { say: { tamsin: My employer. He paid on Fridays. } } }
          - { text: Say nothing., do: tamsin %+ 10, say: She seems to find it the first sensible remark of the evening. }
      - if: has(clues, letter)
        text:
          - She takes a sheet of hotel paper from her glove. *My dear girl,* it begins. *Felix gives me a month, and not a nice one. I find I would rather leave while the band is playing.*
          - tamsin: He was my father. Ida has always known. She sent me to the Academy out of the linen money. And tonight she came and stood by the piano and said, *I can’t lift him.*
      - text: Indoors, somebody is winding the clock. She turns round, and is ${if(tamsin >= 75, "much closer than the terrace requires", "already looking at the door")}.
        choices:
          - text: Kiss her.
            if: tamsin >= 75
            do: kissed = true
            say:
              - She tastes of salt and matches.
              - tamsin: That isn’t a bribe. I want it understood. I’d have done a bribe better.
          - { text: “We should go in.”, say: [tamsin: We should., It is a minute before either of you does.] }
    goto: hall
