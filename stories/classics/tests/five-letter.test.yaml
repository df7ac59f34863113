name: Only the letters are kept
story: ../five-letter.yaml
steps:
  - answer: Land ho, me hearties!
    see: Landh omehe artie s
ending: answer
