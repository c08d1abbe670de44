engine_sources += files(
  'bin.c',
  'catalogue.c',
  'collection-store.c',
  'collection.c',
  'entry.c',
  'grades.c',
  'query.c',
)
