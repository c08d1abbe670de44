engine_sources += files(
  'annotations.c',
  'change.c',
  'dead-end.c',
  'drawn-chain.c',
  'game.c',
  'move.c',
  'review.c',
  'save.c',
  'state.c',
  'store.c',
)
