name: Keeping Mr Lisle's pen offers a way to sell the peace
seed: 1307
steps:
  - choose: I took my seat
  - choose: I went in
    chance: [greetings]
  - choose: I told him about the pig
  - choose: We resumed
    chance: [furniture]
  - choose: I explained each to the other, at length
  - choose: I telephoned my mother
  - choose: I wrote down her recipe
  - choose: I went in
    chance: [joke]
  - choose: I told a different joke, about the Minister
  - choose: We resumed
    chance: [silence]
  - choose: I stopped the conference and gave a short lecture
  - choose: I took the waters with the Minister
  - choose: I sang the next line
  - choose: I went in
    chance: [newspapers]
  - choose: I read it, and stopped there
  - choose: We resumed
    chance: [bishops]
  - choose: I translated both, and let them hear the echo
  - choose: A Mr Lisle offered me dinner
  - choose: I listened, and passed on his prices to both sides
  - choose: I went in
    chance: [indemnity]
  - choose: '"She would rather put up a statue of you."'
  - choose: We resumed
    chance: [proverb]
  - choose: I stopped everything and asked her which
  - choose: I followed the Marshal to the stables
  - choose: I held the lantern and said nothing
  - choose: I went in
    chance: [sculptor]
  - choose: I owned up to her
  - choose: We resumed
    chance: [temper]
  - choose: '"The Minister has asked me not to translate that."'
  - choose: Mr Lisle had a proposal
  - choose: I kept the pen
  - choose: I went in
    chance: [map]
  - choose: I told them about the blackberries
  - choose: We resumed
    chance: [shot]
  - choose: I got under the table
  - choose: I went to bed early
  - choose: I went in
    chance: [telegram]
  - choose: I translated it, and his remark as well
  - choose: We resumed
    chance: [walkout]
  - choose: I told each that the other had begged them to stay
  - choose: I walked down to the bridge
  - choose: I told her to go
  - choose: I went in
  - choose: I gave Mr Lisle his one wrong word
ending: lakeside
