title: Lemonade
vars: { cash: 2.5, cups: 0 }
scenes:
  stand:
    choices:
      - { text: Mix, if: cash >= 0.25, do: cash -= 0.25; cups += 1 }
      - { text: Sell, if: cups > 0, do: cash += 0.75; cups -= 1 }
      - { text: Buy a bike, if: cash >= 120, goto: bike }
  bike: { ending: win }
