title: WHIP
about: Rate a pitcher by walks and hits per inning.
saves: false
words:
  win: ""
  lose: ""
  neutral: ""
vars:
  walks: 0
  hits: 0
  innings: 1
  whip:
    is: (walks + hits) / innings
  rating:
    is: >-
      if(whip <= 1.00, "Excellent",
      whip <= 1.10, "Great",
      whip <= 1.25, "Above Average",
      whip <= 1.32, "Average",
      whip <= 1.40, "Below Average",
      whip <= 1.50, "Poor",
      "Awful")
scenes:
  ask_walks:
    text: WHIP is a pitcher's walks plus hits, divided by the innings pitched. Lower is better.
    input:
      prompt: How many walks?
      into: walks
      min: 0
    goto: ask_hits
  ask_hits:
    input:
      prompt: How many hits?
      into: hits
      min: 0
    goto: ask_innings
  ask_innings:
    input:
      prompt: How many innings (6.5 is six and a half)?
      into: innings
      whole: false
    goto:
      - if: innings <= 0
        say: Innings must be more than 0.
        goto: ask_innings
      - result
  result:
    text: WHIP = ${fixed(whip, 2)} (${rating})
    ending: neutral
