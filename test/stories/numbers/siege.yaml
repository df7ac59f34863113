title: The Siege
vars:
  wall: { start: 800, min: 0, max: 1000 }
  men: { start: 300, min: 0 }
  besiegers: { start: 4000, min: 0 }
  grain: { start: 9000, min: 0 }
  week: { start: 1, show: Week }
scenes:
  keep:
    choices:
      - { text: Mend the wall, do: wall += floor(men / 10) }
      - { text: Sally out, if: men >= 50, do: "men -= roll(2, 10); besiegers -= roll(10, 20)" }
      - { text: Shoot, do: besiegers -= floor(men / 4) }
    goto: night
  night:
    do: week += 1; grain -= men; wall -= floor(besiegers / 100)
    goto:
      - { if: besiegers < 500, goto: relieved }
      - { if: wall == 0, goto: stormed }
      - { if: grain == 0, goto: starved }
      - keep
  relieved: { ending: win }
  stormed: { ending: lose }
  starved: { ending: lose }
