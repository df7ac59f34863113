# The suggested line says: %50 off
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: %50 off
    ending: win
