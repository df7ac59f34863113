title: Pigs, the Match
about: Roll or bank against the computer, first to 100.
saves: false
words:
  win: ""
  lose: ""
  neutral: ""
vars:
  target:
    start: 100
    min: 1
    max: 10000
scenes:
  sty:
    text: >-
      First to ${target}. Keep throwing to build up your turn, or stop and keep it.
      Pigs on opposite sides cost you the turn; pigs that touch cost you everything.
    type: pigs
    with:
      rules: official
      target: target
    outcomes:
      win: won
      lose: lost
  won:
    ending: win
  lost:
    ending: lose
