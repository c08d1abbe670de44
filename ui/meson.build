subdir('render')
subdir('preparation')

if not get_option('window')
  subdir_done()
endif

ui_sources = [icon_resources]
foreach part : [
  'common',
  'board',
  'steps',
  'session',
  'editing',
  'play',
  'hunt',
  'create',
  'layouts',
  'share',
  'library',
  'print',
  'learn',
  'help',
  'window',
]
  subdir(part)
endforeach

ui_needs = [
  preparation_dep,
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]

# Linked whole, or the resources would be dropped: nothing refers to them by name.
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, dependencies: ui_needs),
  dependencies: ui_needs,
)
