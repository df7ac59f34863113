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
    text: >-
      Hit for another card, or stick; over 21 loses. Then the dealer draws while under 16.
      The higher total wins, and a tie goes to the dealer.${if(deck == "cards", " Pictures count 10, and an ace 11 unless that would bust.", "")}
    type: blackjack
    with:
      dealer: true
      deck: ${deck}
      name_cards: true
    outcomes:
      win: won
      lose: lost
  won:
    ending: win
  lost:
    ending: lose
