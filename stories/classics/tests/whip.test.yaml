name: A season is rated
story: ../whip.yaml
steps:
  - 52
  - 190
  - answer: 215
    see: WHIP = 1.13 (Above Average)
ending: result
