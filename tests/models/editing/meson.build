model_tests += {
  'puzzle-document': files('test-puzzle-document.c'),
  'workspace': files('test-workspace.c'),
}
