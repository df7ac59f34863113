name: Rolls are scored and added up
story: ../pigs.yaml
steps:
  - answer: 2
    chance: [trotter, leftside, jowler, jowler]
    expect: points == 66
ending: done
