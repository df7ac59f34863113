title: Pirate Dice
about: Call a number and roll three dice for a gold coin.
saves: false
words:
  win: ""
  lose: ""
  neutral: ""
scenes:
  table:
    text: Call a number. Every die that shows it wins you a coin; if none does, you lose one.
    type: dice
    outcomes:
      win: won
      lose: lost
  won:
    ending: win
  lost:
    ending: lose
