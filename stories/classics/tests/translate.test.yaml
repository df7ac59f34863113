name: Every r is rolled
story: ../translate.yaml
steps:
  - answer: rum or water
    see: rrrum orrr waterrr
ending: answer
