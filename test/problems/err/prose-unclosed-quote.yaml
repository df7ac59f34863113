# The suggested line says: "Never closed
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: "Never closed
    ending: win
