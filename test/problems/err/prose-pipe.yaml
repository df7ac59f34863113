# The suggested line says: | pipe
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: | pipe
    ending: win
