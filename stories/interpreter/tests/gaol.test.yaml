name: Too much doubt ends in gaol
seed: 399
steps:
  - choose: I took my seat
  - choose: I went in
    chance: [greetings]
  - choose: '"The Marshal greets you with a line from her favourite poet."'
  - choose: We resumed
    chance: [titles]
  - choose: I made him Friend of the Coast, and Fond of Horses
  - choose: I followed the Marshal to the stables
  - choose: I held the lantern and said nothing
  - choose: I went in
    chance: [cheese]
  - choose: I told him it was a proposal of marriage
  - choose: We resumed
    chance: [joke]
  - choose: I told a different joke, about the Minister
  - choose: The Marshal was ready to hear her letter
  - choose: I read it as it was written
  - choose: I went in
    chance: [newspapers]
  - choose: I said it was an advertisement for bacon
  - choose: We resumed
    chance: [furniture]
  - choose: I translated what was said, and no more
  - choose: The Marshal sent for me after midnight
  - choose: I taught her to say it in Coast
  - choose: I went in
    chance: [proverb]
  - choose: I chose the kinder meaning
  - choose: We resumed
    chance: [map]
  - choose: I let the Marshal trade it for the railway
  - choose: I took the waters with the Minister
  - choose: I sang the next line
  - choose: I went in
    chance: [seltzer]
  - choose: I confessed to the Minister
  - choose: We resumed
    chance: [temper]
  - choose: '"The Minister feels strongly about eels."'
  - choose: The Minister asked me up for a brandy
  - choose: '"It means a small dumpling that has gone wrong."'
  - choose: I went in
    chance: [niece]
  - choose: I supplied the endearments
  - choose: We resumed
    chance: [inquiry]
  - choose: I asked who would be interpreting
ending: gaol
