title: Blackjack with a Dealer
about: Beat a dealer who draws to 16 and wins ties.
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
      dealer: true
      deck: ${deck}
    outcomes:
      win: won
      lose: lost
  won:
    ending: win
  lost:
    ending: lose
