title: T
vars:
  gold: 3
  bold: {start: 50, min: 0, max: 100}
scenes:
  a:
    text:
      - bar: {value: gold, label: Gold}
      - bar: {value: bolt, label: Bold}
      - bar: {value: bold}
      - bar: bold
    ending: win
