# The suggested line says: {shrugs}
title: T
vars:
  d: {start: 0, show: D}
  has_key: {start: true, show: K}
scenes:
  a:
    text: {shrugs}
    ending: win
