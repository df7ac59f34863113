# The suggested line mends it.
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: A
    title: B
    ending: win
