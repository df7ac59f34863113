# The suggested line says: !Hola
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: !Hola
    ending: win
