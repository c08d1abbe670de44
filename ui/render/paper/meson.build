render_sources += files(
  'booklet.c',
  'document.c',
  'draw.c',
  'paper-size.c',
  'plan-cover.c',
  'plan-worked.c',
  'plan.c',
  'print-entry.c',
  'print-settings.c',
  'sheet.c',
  'typeset.c',
  'worked-solution.c',
)
