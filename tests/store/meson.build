engine_tests += {
  'document': files('test-document.c'),
}
