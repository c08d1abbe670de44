ui_sources += files(
  'create-page.c',
  'editor.c',
  'findings.c',
  'generator-progress.c',
  'generator-job.c',
  'generator-moves.c',
  'new-game.c',
  'options-form.c',
  'pattern-row.c',
  'saved-options.c',
  'result-card.c',
  'rules-row.c',
  'style-chooser.c',
  'generator-playback.c',
  'welcome.c',
  'generator-panel.c',
)
ui_sources += gnome.compile_resources('create-resources', 'create.gresource.xml', c_name: 'pm_create')
