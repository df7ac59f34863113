title: Debt
vars: { cash: 0, debt: 500, day: 1 }
scenes:
  home:
    choices:
      - { text: Work, do: cash += 40; day += 1, goto: night }
      - { text: Pay, if: cash > 0, do: "debt -= min(cash, debt); cash = 0" }
      - { text: Leave town, if: debt == 0, goto: free }
  night:
    do: [{ if: day % 7 == 0, do: debt += floor(debt / 20) }]
    goto: [{ if: debt > 2000, goto: jail }, home]
  free: { ending: win }
  jail: { ending: lose }
