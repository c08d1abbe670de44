library_helpers = files('helpers.c')

engine_tests += {
  'catalogue': files('test-catalogue.c') + library_helpers,
  'collections': files('test-collections.c') + library_helpers,
  'import': files('test-import.c') + library_helpers,
}
