ui_sources += files(
  'assessment.c',
  'board-layout.c',
  'chart.c',
  'files.c',
  'job.c',
  'labels.c',
  'page.c',
  'prompt.c',
  'settings.c',
  'shell.c',
  'shortcuts.c',
  'theme.c',
)
