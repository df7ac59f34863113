# The suggested line says: {shrugs} no
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text:
      - First.
      - {shrugs} no
    ending: win
