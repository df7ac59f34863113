title: Forty Floors
vars:
  depth: 1
  hp: { start: 40, min: 0 }
  most: 40
  beast: { start: 0, min: 0 }
always: [hp <= most]
scenes:
  stairs:
    choices:
      - { text: Go down, do: depth += 1; beast = 3 * depth, call: fight }
      - { text: Go up, if: depth > 1, do: depth -= 1 }
      - { text: Rest, do: "hp = min(most, hp + 10)" }
      - { text: Take the orb, if: depth >= 40, goto: orb }
  fight:
    choices:
      - { text: Swing, do: "beast -= roll(2, 8); hp -= roll(1, 4)" }
      - { text: Parry, do: "hp -= random(0, 1)" }
    goto:
      - { if: hp == 0, goto: dead }
      - { if: beast == 0, do: most += 2, return: true }
      - fight
  orb: { ending: win }
  dead: { ending: lose }
