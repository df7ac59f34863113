# The suggested line says: #1 pirate
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: #1 pirate
    ending: win
