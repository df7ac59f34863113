name: The truth at a middling accord stops the clock
seed: 1979
steps:
  - choose: I took my seat
  - choose: I went in
    chance: [greetings]
  - choose: '"The Marshal greets you with a line from her favourite poet."'
  - choose: We resumed
    chance: [titles]
  - choose: I rendered all sixty-one
  - choose: I took the waters with the Minister
  - choose: I sang the next line
  - choose: I went in
    chance: [joke]
  - choose: I explained about the haddock
  - choose: We resumed
    chance: [furniture]
  - choose: I translated what was said, and no more
  - choose: I helped Miss Tennant with her typing
  - choose: I corrected her cards
  - choose: I went in
    chance: [indemnity]
  - choose: I translated the first part
  - choose: We resumed
    chance: [walkout]
  - choose: I told each that the other had begged them to stay
  - choose: The Minister asked me up for a brandy
  - choose: '"It means a small dumpling that has gone wrong."'
  - choose: I went in
    chance: [bishops]
  - choose: I translated both, and let them hear the echo
  - choose: We resumed
    chance: [prisoners]
  - choose: I read out every name, as its mother would have said it
  - choose: A Mr Lisle offered me dinner
  - choose: I had more oysters
  - choose: I went in
    chance: [river]
  - choose: I wrote a different name in each copy
  - choose: We resumed
    chance: [seltzer]
  - choose: I composed
  - choose: I telephoned my mother
  - choose: I wrote down her recipe
  - choose: I went in
    chance: [colonels]
  - choose: I sent them to different places
  - choose: We resumed
    chance: [graves]
  - choose: I said that the Coast's dead were all on the Coast's side
  - choose: Miss Tennant wanted a word
  - choose: '"Think that I may need a friend at an inquiry."'
  - choose: I went in
    chance: [telegram]
  - choose: '"The President hopes that everyone is well."'
  - choose: We resumed
    chance: [shot]
  - choose: I got on the table and translated all of them
  - choose: Mr Lisle had a proposal
  - choose: I took the tablecloth to the chiefs of intelligence
  - choose: I went in
  - choose: I translated exactly
ending: adjourned
