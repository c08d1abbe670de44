engine_sources += files(
  'climb-candidates.c',
  'climb-rating.c',
  'hunt.c',
  'probe.c',
  'regive.c',
  'resistance.c',
  'swapper.c',
  'trophies.c',
)
