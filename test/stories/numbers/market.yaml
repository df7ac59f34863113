title: Moving prices
vars: { gold: 100, wool: 0, price: 10 }
scenes:
  market:
    choices:
      - { text: Buy, if: gold >= price, do: gold -= price; wool += 1 }
      - { text: Sell, if: wool > 0, do: gold += price; wool -= 1 }
      - { text: Wait, do: "price = random(5, 15)" }
      - { text: Retire, if: gold >= 5000, goto: rich }
  rich: { ending: win }
