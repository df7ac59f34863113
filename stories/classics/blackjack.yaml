title: Blackjack
about: Get as near to 21 as you dare.
saves: false
words:
  win: ""
  lose: ""
  neutral: ""
vars:
  deck:
    start: numbers
    values: [numbers, cards]
scenes:
  table:
    text: >-
      Get as near to 21 as you dare: hit for another card, or stick. Over 21 loses.
      ${if(deck == "cards", "Pictures count 10, and an ace 11 unless that would bust.", "Cards run from 1 to 11.")}
    type: blackjack
    with:
      dealer: false
      deck: ${deck}
    outcomes:
      win: won
      lose: lost
  won:
    ending: win
  lost:
    ending: lose
