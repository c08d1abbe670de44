ui_sources += files(
  'drill-supply.c',
  'drill-view.c',
  'learn-page.c',
  'learner.c',
  'lesson-view.c',
  'overview.c',
  'worksheet-dialog.c',
)
ui_sources += gnome.compile_resources('learn-resources', 'learn.gresource.xml', c_name: 'pm_learn')
