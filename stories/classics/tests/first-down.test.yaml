name: A loss, then a long gain
story: ../first-down.yaml
chance: [-2, 12]
steps:
  - see:
      - ...12 yards to go
      - First Down!
ending: first_down
