title: Pigs
about: Throw two pigs and score how they land.
saves: false
words:
  win: ""
  lose: ""
  neutral: ""
vars:
  rolls: 1
  points: 0
scenes:
  ask:
    input:
      prompt: How many rolls?
      into: rolls
      min: 0
      max: 100000
      examples: [10]
    goto: sty
  sty:
    type: pigs
    with:
      rolls: rolls
    into:
      points: score
    goto: done
  done:
    text: That makes ${points} in all.
    ending: neutral
