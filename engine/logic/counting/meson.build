engine_sources += files(
  'counting.c',
  'cover.c',
  'exocet.c',
  'msls.c',
  'price-search.c',
  'priced-step.c',
  'simplex.c',
  'sk-loop.c',
)
