# The suggested line says: &c. and so on
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: &c. and so on
    ending: win
