title: The Loan
vars:
  purse: 0
  debt: 2500
  paid: 0
  sum: 0
always: [purse >= 0, debt >= 0, debt + paid == 2500]
scenes:
  home:
    choices:
      - { text: Work, do: "purse += roll(2, 6)" }
      - { text: Repay, if: purse > 0 and debt > 0, goto: counter }
      - { text: Burn the note, if: debt == 0, goto: free }
  counter:
    input: { prompt: How much?, into: sum, min: 1, max: "min(purse, debt)" }
    goto:
      - { do: purse -= sum; debt -= sum; paid += sum, goto: home }
  free: { ending: win }
