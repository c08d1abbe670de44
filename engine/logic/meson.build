engine_sources += files(
  'board.c',
  'finders.c',
  'geometry.c',
  'harvest.c',
  'step.c',
  'technique.c',
  'text.c',
  'wording.c',
)
