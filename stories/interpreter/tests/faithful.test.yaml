name: At a high accord they can bear the truth
seed: 2117
steps:
  - choose: I took my seat
  - choose: I went in
    chance: [greetings]
  - choose: '"The Marshal greets you with a line from her favourite poet."'
  - choose: We resumed
    chance: [titles]
  - choose: I made him Friend of the Coast, and Fond of Horses
  - choose: I telephoned my mother
  - choose: I wrote down her recipe
  - choose: I went in
    chance: [cheese]
  - choose: I told him what it was, and why it was spare
  - choose: We resumed
    chance: [joke]
  - choose: '"He has told a joke. It would be a kindness to laugh."'
  - choose: A Mr Lisle offered me dinner
  - choose: I listened, and passed on his prices to both sides
  - choose: I went in
    chance: [temper]
  - choose: '"The Minister has asked me not to translate that."'
  - choose: We resumed
    chance: [silence]
  - choose: I stopped the conference and gave a short lecture
  - choose: I went to bed early
  - choose: I went in
    chance: [bishops]
  - choose: I left out the fire
  - choose: We resumed
    chance: [map]
  - choose: I discovered a Lower Nothing, so that each could have one
  - choose: I helped Miss Tennant with her typing
  - choose: I asked what she made of it all
  - choose: I went in
    chance: [proverb]
  - choose: I chose the kinder meaning
  - choose: We resumed
    chance: [seltzer]
  - choose: I composed
  - choose: Mr Lisle had a proposal
  - choose: I took the tablecloth to the chiefs of intelligence
  - choose: I went in
    chance: [graves]
  - choose: I said that the Coast's dead were all on the Coast's side
  - choose: We resumed
    chance: [telegram]
  - choose: '"The President hopes that everyone is well."'
  - choose: I took the waters with the Minister
  - choose: I let him hum
  - choose: I went in
    chance: [colonels]
  - choose: I interpreted, at the top of my voice
  - choose: We resumed
    chance: [hoarse]
  - choose: I was sent out to be poulticed
  - choose: Miss Tennant wanted a word
  - choose: '"Kick me when I get it wrong."'
  - choose: I went in
  - choose: I translated exactly
ending: faithful
