title: Toll and alms
vars: { gold: 50, spice: 0 }
scenes:
  port:
    choices:
      - { text: Buy spice, if: gold >= 10, do: gold -= 10; spice += 1 }
      - { text: Ride inland, if: gold >= 2, do: gold -= 2, goto: oasis }
      - { text: Beg, if: gold < 12, do: gold += 1 }
      - { text: Buy a ship, if: gold >= 2000, goto: ship }
  oasis:
    choices:
      - { text: Sell spice, if: spice > 0, do: gold += 14; spice -= 1 }
      - { text: Ride to the port, goto: port }
  ship: { ending: win }
