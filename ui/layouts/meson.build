ui_sources += files(
  'anomaly-list.c',
  'arrangement-picture.c',
  'experiment.c',
  'explorer-actions.c',
  'explorer-picture.c',
  'explorer.c',
  'figure.c',
  'gallery-view.c',
  'layout-intro.c',
  'layouts-page.c',
  'readout.c',
  'sample-card.c',
  'square-chooser.c',
  'survey.c',
)
ui_sources += gnome.compile_resources(
  'layouts-resources',
  'layouts.gresource.xml',
  c_name: 'pm_layouts',
)
