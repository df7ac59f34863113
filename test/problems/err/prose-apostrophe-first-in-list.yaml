# The suggested line says: 'Tis late
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text:
      - First.
      - 'Tis late
    ending: win
