model_tests += {
  'autosave': files('support.c', 'test-autosave.c'),
  'session': files('support.c', 'test-session.c'),
  'stream': files('test-stream.c'),
}
