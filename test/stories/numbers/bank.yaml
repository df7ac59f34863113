title: Bank
vars: { cash: 100, savings: 0, amount: 0 }
always: [cash >= 0, savings >= 0]
scenes:
  bank:
    choices:
      - text: Deposit
        if: cash > 0
        then:
          - input: { into: amount, prompt: "How much?", min: 1, max: cash }
          - do: cash -= amount; savings += amount
      - { text: Withdraw all, if: savings > 0, do: cash += savings; savings = 0 }
      - { text: Wait a year, do: savings += floor(savings / 10) }
      - { text: Buy the house, if: cash >= 5000, goto: house }
  house: { ending: win }
