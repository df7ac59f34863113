title: The Spread
vars: { gold: 500, gems: 0 }
scenes:
  east:
    choices:
      - { text: Buy, if: gold >= 20, do: gold -= 20; gems += 1 }
      - { text: Sell, if: gems > 0, do: gold += 18; gems -= 1 }
      - { text: West, goto: west }
      - { text: Retire, if: gold >= 5000, goto: rich }
  west:
    choices:
      - { text: Sell, if: gems > 0, do: gold += 25; gems -= 1 }
      - { text: East, goto: east }
  rich: { ending: win }
