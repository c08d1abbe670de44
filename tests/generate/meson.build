engine_tests += {
  'classic': files('test-classic.c'),
  'diagonal': files('test-diagonal.c'),
  'eliminate': files('test-eliminate.c'),
  'graded': files('test-graded.c'),
  'hunt': files('test-hunt.c'),
  'layout-comparison': files('test-layout-comparison.c'),
  'layout-edit': files('test-layout-edit.c'),
  'layout': files('test-layout.c'),
  'minimize': files('test-minimize.c'),
  'request': files('test-request.c'),
  'setter-analysis': files('test-setter-analysis.c'),
  'setter': files('test-setter.c'),
}
