title: Signs
vars:
  a:
    start: 1
    max: 2,5
  b: {start: 1,5}
  word: ""
scenes:
  s:
    text:
      - {if: word == «oui», text: A}
      - {if: word == 「はい」, text: B}
      - {if: a ＞ 1, text: C}
      - {if: a > ٣, text: D}
      - {if: a − 1 > 0, text: E}
      - ${b}
    ending: win
