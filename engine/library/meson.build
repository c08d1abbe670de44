engine_sources += files(
  'bin.c',
  'catalogue.c',
  'collection-store.c',
  'collection.c',
  'entry.c',
  'export.c',
  'grades.c',
  'import.c',
  'query.c',
  'summaries.c',
)
