engine_tests += {
  'document': files('test-document.c'),
  'write': files('test-write.c'),
}
