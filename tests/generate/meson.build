engine_tests += {
  'eliminate': files('test-eliminate.c'),
  'minimize': files('test-minimize.c'),
}
