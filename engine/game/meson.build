engine_sources += files(
  'annotations.c',
  'change.c',
  'dead-end.c',
  'drawn-chain.c',
  'game-review.c',
  'game.c',
  'move.c',
  'play-log.c',
  'review.c',
  'save.c',
  'state.c',
  'store.c',
)
