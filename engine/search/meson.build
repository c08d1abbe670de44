engine_sources += files(
  'dlx.c',
  'encoder.c',
  'kernel-avx2.c',
  'kernel-trials.c',
  'kernel.c',
  'relax.c',
  'solve.c',
  'split.c',
  'tally.c',
  'trace.c',
)
