title: Spice Road
vars: { gold: 50, spice: 0, silk: 0 }
scenes:
  port:
    choices:
      - { text: Buy spice (10), if: gold >= 10, do: gold -= 10; spice += 1 }
      - { text: Sell silk (35), if: silk > 0, do: gold += 35; silk -= 1 }
      - { text: Ride inland, goto: oasis }
      - { text: Buy a ship, if: gold >= 2000, goto: ship }
  oasis:
    choices:
      - { text: Sell spice (14), if: spice > 0, do: gold += 14; spice -= 1 }
      - { text: Buy silk (25), if: gold >= 25, do: gold -= 25; silk += 1 }
      - { text: Ride to the port, goto: port }
  ship: { ending: win }
