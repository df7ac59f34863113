# The suggested line says: It reads:
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text:
      - First.
      - It reads:
    ending: win
