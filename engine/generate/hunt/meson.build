engine_sources += files(
  'climb-candidates.c',
  'climb-rating.c',
  'hunt.c',
  'probe.c',
  'move-givens.c',
  'resistance.c',
  'swapper.c',
  'builtin-finds.c',
)
