# The suggested line says: - yes
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: - yes
    ending: win
