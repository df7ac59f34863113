# The suggested line says: [Aside] no
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: [Aside] no
    ending: win
