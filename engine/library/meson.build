engine_sources += files(
  'bin.c',
  'catalogue.c',
  'collection-store.c',
  'collection.c',
  'entry.c',
  'export.c',
  'grade.c',
  'grades.c',
  'grading.c',
  'import.c',
  'query.c',
  'summaries.c',
)
