title: Exact Change
vars: { owed: 250.05 }
scenes:
  till:
    choices:
      - { text: Pay a dime, do: owed -= 0.1 }
      - { text: Pay a nickel, once: true, do: owed -= 0.05 }
      - { text: Leave, if: owed == 0, goto: square }
  square: { ending: win }
