title: T
vars:
  d: {start: 0, min: "0", show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: A
    ending: win
