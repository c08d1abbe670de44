render_sources += files(
  'booklet.c',
  'document.c',
  'draw.c',
  'entry.c',
  'plan-cover.c',
  'plan-worked.c',
  'plan.c',
  'series.c',
  'sheet.c',
  'type.c',
  'working.c',
)
