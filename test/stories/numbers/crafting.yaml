title: The Boatyard
vars:
  logs: { start: 0, min: 0 }
  planks: { start: 0, min: 0 }
  ore: { start: 0, min: 0 }
  nails: { start: 0, min: 0 }
  hull: 0
scenes:
  yard:
    choices:
      - { text: Go to the forest, goto: forest }
      - { text: Go to the mine, goto: mine }
      - { text: Saw, if: logs >= 2, do: logs -= 2; planks += 3 }
      - { text: Forge, if: ore >= 3 and logs >= 1, do: ore -= 3; logs -= 1; nails += 20 }
      - { text: Build, if: planks >= 5 and nails >= 12, do: planks -= 5; nails -= 12; hull += 1 }
      - { text: Launch, if: hull >= 60, goto: sea }
  forest:
    choices:
      - { text: Fell a tree, do: "logs += roll(1, 3)" }
      - { text: Go back, goto: yard }
  mine:
    choices:
      - { text: Dig, do: "ore += random(0, 2)" }
      - { text: Go back, goto: yard }
  sea: { ending: win }
