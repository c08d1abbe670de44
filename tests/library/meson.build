library_helpers = files('helpers.c')

engine_tests += {
  'books': files('test-books.c') + library_helpers,
  'catalogue': files('test-catalogue.c') + library_helpers,
  'collections': files('test-collections.c') + library_helpers,
  'import': files('test-import.c') + library_helpers,
}
