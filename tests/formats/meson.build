engine_tests += {
  'read': files('support.c', 'test-read.c'),
  'write': files('../fuzz/properties.c', 'support.c', 'test-write.c'),
  'links': files('../fuzz/properties.c', 'support.c', 'test-links.c'),
  'corpus': files('support.c', 'test-corpus.c'),
}
