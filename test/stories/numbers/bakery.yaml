title: The Bakery
vars:
  coins: 10
  flour: 0
  loaves: 0
always: [coins >= 0]
scenes:
  shop:
    choices:
      - { text: Buy flour, if: coins >= 3, do: coins -= 3; flour += 1 }
      - { text: Bake, if: flour >= 1, do: flour -= 1; loaves += 4 }
      - { text: Sell a loaf, if: loaves >= 1, do: loaves -= 1; coins += 1 }
      - { text: Buy the mill, if: coins >= 600, goto: miller }
  miller: { ending: win }
