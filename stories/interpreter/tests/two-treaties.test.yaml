name: A lie that nobody doubts makes two treaties
seed: 1321
steps:
  - choose: I took my seat
  - choose: I went in
    chance: [greetings]
  - choose: '"The Marshal compares you to the produce of her country."'
  - choose: We resumed
    chance: [cheese]
  - choose: I told him it was a proposal of marriage
  - choose: I helped Miss Tennant with her typing
  - choose: I corrected her cards
  - choose: I went in
    chance: [furniture]
  - choose: I told each that the other had given way
  - choose: We resumed
    chance: [titles]
  - choose: I slowed down until the Coast was asleep
  - choose: I telephoned my mother
  - choose: I asked how she had kept the peace on the bridge
  - choose: I went in
    chance: [niece]
  - choose: I told the two of them the truth
  - choose: We resumed
    chance: [indemnity]
  - choose: I translated the second part
  - choose: I went to bed early
  - choose: I went in
    chance: [temper]
  - choose: '"The Minister feels strongly about eels."'
  - choose: We resumed
    chance: [newspapers]
  - choose: I said it was an advertisement for bacon
  - choose: A Mr Lisle offered me dinner
  - choose: I listened, and passed on his prices to both sides
  - choose: I went in
    chance: [prisoners]
  - choose: I read out every name, as its mother would have said it
  - choose: We resumed
    chance: [bishops]
  - choose: I left out the fire
  - choose: I walked down to the bridge
  - choose: I told her to stake the beans
  - choose: I went in
    chance: [colonels]
  - choose: I refused
  - choose: We resumed
    chance: [afterwards]
  - choose: I gave each an answer, as from the other
  - choose: Miss Tennant wanted a word
  - choose: '"Kick me when I get it wrong."'
  - choose: I went in
    chance: [telegram]
  - choose: I translated it, and his remark as well
  - choose: We resumed
    chance: [graves]
  - choose: I said that the Coast's dead were all on the Coast's side
  - choose: I sat up with Miss Tennant over the treaty
  - choose: I said that it would mean keeping the secret for life
  - choose: I went in
  - choose: I told each that the other had apologised
ending: two_treaties
