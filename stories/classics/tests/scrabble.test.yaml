name: Quartz scores 24
story: ../scrabble.yaml
steps:
  - answer: quartz
    see: total score = 24
ending: total
