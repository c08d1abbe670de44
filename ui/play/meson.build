ui_sources += files(
  'advice-card.c',
  'advice.c',
  'checks.c',
  'hints.c',
  'notebook.c',
  'pad.c',
  'play-actions.c',
  'play-page.c',
  'play-picture.c',
  'status.c',
  'step-text.c',
  'swatch.c',
  'tools.c',
  'vantage.c',
)
ui_sources += gnome.compile_resources('play-resources', 'play.gresource.xml', c_name: 'pm_play')
