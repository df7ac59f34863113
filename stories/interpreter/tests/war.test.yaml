name: At a low accord the guns begin again
seed: 273
steps:
  - choose: I asked the porter for advice
  - choose: I took my seat
  - choose: I went in
    chance: [greetings]
  - choose: '"The Marshal compares you to the produce of her country."'
  - choose: We resumed
    chance: [silence]
  - choose: I translated the silence
  - choose: I followed the Marshal to the stables
  - choose: '"Two pages. Somebody took trouble."'
  - choose: I went in
    chance: [furniture]
  - choose: I explained each to the other, at length
  - choose: We resumed
    chance: [drafting]
  - choose: I confirmed it
  - choose: The Marshal was ready to hear her letter
  - choose: I said that it had been quick, and he had not known
  - choose: I went in
    chance: [bishops]
  - choose: I translated both, and let them hear the echo
  - choose: We resumed
    chance: [newspapers]
  - choose: I read it, and then what the Minister was whispering
  - choose: I took the waters with the Minister
  - choose: I let him hum
  - choose: I went in
    chance: [indemnity]
  - choose: I translated the first part
  - choose: We resumed
    chance: [prisoners]
  - choose: I gave the totals
  - choose: The Minister asked me up for a brandy
  - choose: '"It means a small dumpling that has gone wrong."'
  - choose: I went in
    chance: [hoarse]
  - choose: I was sent out to be poulticed
  - choose: We resumed
    chance: [temper]
  - choose: I translated it
  - choose: I found the Minister in the hotel nursery
  - choose: I said that it might be better without
  - choose: I went in
    chance: [colonels]
  - choose: I refused
  - choose: We resumed
    chance: [afterwards]
  - choose: I attended to the commas
  - choose: The Marshal sent for me after midnight
  - choose: I said it was a Coast word for "peacefully"
  - choose: I went in
    chance: [telegram]
  - choose: '"The President hopes that everyone is well."'
  - choose: We resumed
    chance: [graves]
  - choose: I translated the sergeant
  - choose: The Marshal sent for me after midnight
  - choose: I read it to her again, properly
  - choose: I went in
  - choose: I shut my mouth, and left it to them
ending: war
