title: Garden
vars: { coins: 6, seeds: 0, planted: 0, crops: 0 }
scenes:
  plot:
    choices:
      - { text: Buy seed, if: coins >= 2, do: coins -= 2; seeds += 1 }
      - { text: Plant, if: seeds > 0, do: seeds -= 1; planted += 1 }
      - { text: Sleep, do: crops += planted; planted = 0 }
      - { text: Sell all, if: crops > 0, do: coins += crops * 5; crops = 0 }
      - { text: Retire, if: coins >= 1000, goto: rest }
  rest: { ending: win }
