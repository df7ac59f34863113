name: Mercy, and the piano stool
story: ../story.yaml
steps:
  - answer: Ashby
  - “They.”
  - “I’m very sorry for your loss.”
  - Read the small print.
  - “If it was a fall, you’ll be paid. You have my word.”
  - “You look as though you could do with a chair.”
  - “It’s discouraged.”
  - Sit at the bass end and find the chord.
  - “I believe you.”
  - “Only on cheques.”
  - “When did you last see him?”
  - Ring the bell at the kiosk
  - Candles, 1s each (you have 0)
  - answer: 2
  - Cigarettes, 2s a packet (you have 0)
  - answer: 2
  - That will be all
  - Go out to the ice house
  - Look at his boots
  - Light a second candle and search the corners
  - Wade back
  - Talk to Wren
  - “Did the piano stop at all this evening?”
  - Slide a packet of cigarettes along the shelf
  - Leave the pantry
  - Sit by the fire for half an hour
  - Sit by the fire for half an hour
  - Follow Miss Voy on to the terrace
  - Offer her a cigarette
  - “The piano stopped, Tamsin. Twenty to six.”
  - choose: Kiss her.
  - screen: notebook
    see: a month to live
  - Sit by the fire for half an hour
  - Sit by the fire for half an hour
  - Sit by the fire for half an hour
  - “I’ll be as brief as I can.”
  - The boots
  - The barrow
  - The glass
  - Close the notebook
  - “He took his own life, and you dressed it as a fall.”
  - “You could go to prison.”
  - choose: Write “Misadventure”.
    see: piano stool
ending: end_mercy
