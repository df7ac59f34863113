# The suggested line mends it.
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: {cycle: [A door bangs, then stops.]}
    choices: [{text: Wait, goto: a}, {text: Go, goto: b}]
  b: {ending: win}
