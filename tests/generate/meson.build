engine_tests += {
  'diagonal': files('test-diagonal.c'),
  'eliminate': files('test-eliminate.c'),
  'layout': files('test-layout.c'),
  'minimize': files('test-minimize.c'),
}
