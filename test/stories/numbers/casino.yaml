title: The Casino
vars:
  gold: { start: 20, min: 0, show: Gold }
scenes:
  lobby:
    choices:
      - { text: Play dice, if: gold >= 5, goto: dice }
      - { text: Play blackjack, if: gold >= 1, goto: cards }
      - { text: Wash dishes, if: gold < 5, do: gold += 1 }
      - { text: Buy the place, if: gold >= 3000, goto: owner }
  dice:
    type: dice
    with: { coins: gold, stake: 5 }
    into: { gold: coins }
    goto: lobby
  cards:
    type: blackjack
    with: { coins: gold, max_stake: 10, rounds: 2 }
    into: { gold: coins }
    goto: lobby
  owner: { ending: win }
