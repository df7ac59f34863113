title: Pigs, the Match
id: pigs-match
about: Roll or bank against the computer, first to 100.
words:
  win: ""
  lose: ""
  neutral: ""
  endings_found: ""
vars:
  target:
    start: 100
    min: 1
    max: 10000
scenes:
  sty:
    text: >-
      First to ${target}. Roll to build up your turn's points, or bank to keep them.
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
