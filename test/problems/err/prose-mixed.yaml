# The suggested line says: "It's," he said: #2
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: "It's," he said: #2
    ending: win
