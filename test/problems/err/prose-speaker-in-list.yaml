# The suggested line says: Guard: halt there
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text:
      - Guard: halt there
    ending: win
