random_play = files('random-play.c')

engine_tests += {
  'drawn-chain': files('test-drawn-chain.c') + random_play,
  'dead-end': files('test-dead-end.c') + random_play,
  'game-review': files('test-game-review.c') + random_play,
  'moves': files('test-moves.c') + random_play,
  'review': files('test-review.c') + random_play,
  'save': files('test-save.c') + random_play,
  'store': files('test-store.c') + random_play,
}
