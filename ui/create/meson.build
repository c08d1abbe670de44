ui_sources += files(
  'maker-bar.c',
  'maker.c',
  'new-game.c',
  'options-form.c',
  'pattern-row.c',
  'request.c',
  'rules-row.c',
  'welcome.c',
)
ui_sources += gnome.compile_resources('create-resources', 'create.gresource.xml', c_name: 'pm_create')
