# The suggested line says: ? what
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: ? what
    ending: win
