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
