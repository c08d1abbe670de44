engine_sources += files(
  'climb-candidates.c',
  'climb-rating.c',
  'hunt.c',
  'move-givens.c',
  'resistance.c',
  'trade-eliminations.c',
  'builtin-finds.c',
)
