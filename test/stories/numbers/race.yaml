title: The Regatta
vars:
  us: 0
  them: 0
  wind: 3
  stamina: { start: 50, min: 0, max: 50 }
scenes:
  water:
    do: wind = random(1, 5)
    choices:
      - { text: Row hard, if: stamina >= 5, do: us += 6 + wind; stamina -= 5 }
      - { text: Sail, do: us += 2 * wind - 3; stamina += 2 }
    goto:
      - { if: us >= 1500 and us - them >= 400, goto: record }
      - { if: us >= 1500, goto: first }
      - { if: them >= 1500, goto: second }
      - { do: "them += roll(1, 6) + 1", goto: water }
  record: { ending: win }
  first: { ending: win }
  second: { ending: lose }
