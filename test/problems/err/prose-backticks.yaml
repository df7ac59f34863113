# The suggested line says: `tick`
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: `tick`
    ending: win
