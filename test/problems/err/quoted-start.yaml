title: T
vars:
  d: {start: "0", show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: {if: d == 1, text: A}
    ending: win
