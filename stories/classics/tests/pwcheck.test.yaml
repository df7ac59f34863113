name: It asks until the line is empty
story: ../pwcheck.yaml
steps:
  - answer: plankwalk
    see: False
  - answer: plankwalk1
    see: True
  - answer: ""
ending: done
