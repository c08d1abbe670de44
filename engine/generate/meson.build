engine_sources += files('eliminate.c', 'generator.c', 'minimize.c')

engine_sources += files(
  'diagonal.c',
  'layout-analysis.c',
  'layout-examples.c',
  'layout-walk.c',
  'layout.c',
)
