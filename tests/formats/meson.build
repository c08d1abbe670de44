engine_tests += {
  'read': files('forms.c', 'support.c', 'test-read.c'),
  'account': files('forms.c', 'support.c', 'test-account.c'),
  'damage': files('forms.c', 'support.c', 'test-damage.c'),
  'write': files('../fuzz/properties.c', 'support.c', 'test-write.c'),
  'links': files('../fuzz/properties.c', 'support.c', 'test-links.c'),
  'corpus': files('support.c', 'test-corpus.c'),
}
