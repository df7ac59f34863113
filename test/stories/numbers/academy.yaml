title: The Academy
vars:
  points: 400
  might: 0
  wits: 0
  grace: 0
scenes:
  hall:
    choices:
      - { text: Train might, if: points >= 2, do: points -= 2; might += 1 }
      - { text: Train wits, if: points >= 3, do: points -= 3; wits += 2 }
      - { text: Train grace, if: points >= 1, do: points -= 1; grace += 1 }
      - { text: Unlearn might, if: might >= 1, do: might -= 1; points += 1 }
      - { text: Sit the trials, if: points == 0, goto: trials }
  trials:
    goto:
      - { if: might >= 100 and wits >= 100 and grace >= 100, goto: paragon }
      - { if: might >= 80 and wits >= 80 and grace >= 80, goto: knight }
      - squire
  paragon: { ending: win }
  knight: { ending: win }
  squire: { ending: neutral }
