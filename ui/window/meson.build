ui_sources += files(
  'page-tabs.c',
  'preferences.c',
  'window-actions.c',
  'window-export.c',
  'window-import.c',
  'window-pictures.c',
  'window-saving.c',
  'window.c',
)
ui_sources += gnome.compile_resources('window-resources', 'window.gresource.xml', c_name: 'pm_window')
