title: Starts
vars:
  a: « calme »
  b: {start: „ruhig“, values: [„ruhig“, 「静」]}
  c: ١٢
  d: −5
  e: 1,250
  f: 2d6 + 3
  g: 3 * 4
scenes:
  s:
    do: [c = 1, d = 2 * d]
    text: ${a} ${b} ${c} ${d} ${e} ${f} ${g}
    ending: win
