# The suggested line says: "Run," she says.
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: "Run," she says.
    ending: win
