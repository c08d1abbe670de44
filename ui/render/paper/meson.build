render_sources += files(
  'booklet.c',
  'document.c',
  'draw.c',
  'plan-cover.c',
  'plan-worked.c',
  'plan.c',
  'print-entry.c',
  'sheet.c',
  'typeset.c',
  'worked-solution.c',
)
