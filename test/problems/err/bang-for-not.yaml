# The suggested line mends it.
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: false, show: K}
scenes:
  a:
    text:
      if: !has_key
      text: Locked
    ending: win
