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
    text: >-
      Two pigs are thrown, and their scores added: a side 1, razorback or trotter 5, snouter 10, jowler 15.
      A double scores four times the face, but the same side twice 1. Opposite sides, or any bacon, score 0.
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
