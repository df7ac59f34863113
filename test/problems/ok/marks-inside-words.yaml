title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: C# and 5:30 and a*b
    ending: win
