title: Pirate Dice, by the Round
id: dice-rounds
about: Dice until the rounds or your coins run out.
words:
  win: ""
  lose: ""
  neutral: ""
  endings_found: ""
vars:
  rounds: 1
  coins: 1
scenes:
  ask_rounds:
    text: >-
      Each round, call a number and roll three dice. Every die that shows it wins you a coin; if none does, you lose one.
      Play goes on until the rounds or your coins run out.
    input:
      prompt: How many rounds?
      into: rounds
      min: 0
      examples: [5]
    goto: ask_coins
  ask_coins:
    input:
      prompt: How many gold coins?
      into: coins
      min: 0
      examples: [10]
    goto: table
  table:
    type: dice
    with:
      rounds: rounds
      coins: coins
    into:
      coins: coins
    outcomes:
      win: richer
      lose: poorer
      draw: even
  richer:
    text: You leave the table richer than you came.
    ending: win
  poorer:
    text:
      if: coins == 0
      text: Your purse is empty.
      else: You leave while you still have something to leave with.
    ending: lose
  even:
    text:
      if: coins == 0
      text: You have no coins to bet, so the dice stay in the cup.
      else:
        if: rounds == 0
        text: You asked for no rounds, so the dice stay in the cup.
        else: You leave with just what you brought.
    ending: neutral
