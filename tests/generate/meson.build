engine_tests += {
  'diagonal': files('test-diagonal.c'),
  'eliminate': files('test-eliminate.c'),
  'layout-comparison': files('test-layout-comparison.c'),
  'layout-edit': files('test-layout-edit.c'),
  'layout': files('test-layout.c'),
  'minimize': files('test-minimize.c'),
}
