title: Rent Day
vars:
  day: 1
  cash: 120
  arrears: { start: 0, min: 0 }
  savings: { start: 0, min: 0 }
scenes:
  room:
    choices:
      - { text: Take a shift, if: day % 7 != 6, do: "cash += 20 + roll(1, 10)", goto: night }
      - { text: Rest, goto: night }
      - { text: Put 50 by, if: cash >= 50, do: cash -= 50; savings += 50 }
      - { text: Buy the flat, if: savings >= 8000 and arrears == 0, goto: owner }
  night:
    do: day += 1
    goto:
      - { if: day % 7 != 0, goto: room }
      - { if: cash >= 90, do: cash -= 90; arrears -= 1, goto: room }
      - { if: arrears >= 3, goto: evicted }
      - { do: arrears += 1, goto: room }
  owner: { ending: win }
  evicted: { ending: lose }
