render_sources += files(
  'booklet.c',
  'document.c',
  'draw.c',
  'plan-cover.c',
  'plan-worked.c',
  'plan.c',
  'print-entry.c',
  'series.c',
  'sheet.c',
  'type.c',
  'working.c',
)
