title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: |
      　Key: #1 *x
      	and a tab
    ending: win
