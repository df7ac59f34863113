# The suggested line says: Try locker #7 first
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text:
      - First.
      - Try locker #7 first
    ending: win
