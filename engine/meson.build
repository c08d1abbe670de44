engine_sources = []
foreach layer : ['core', 'jobs', 'store', 'search', 'logic', 'formats', 'generate', 'game', 'library', 'learn']
  subdir(layer)
endforeach

engine_needs = [
  dependency('gio-2.0', version: '>= 2.74'),
  dependency('icu-uc', version: '>= 72'),
  dependency('json-glib-1.0', version: '>= 1.6'),
  cc.find_library('m', required: false),
]

libpencilmark = static_library(
  'pencilmark',
  engine_sources,
  include_directories: root_include,
  dependencies: engine_needs,
)

engine_dep = declare_dependency(
  link_with: libpencilmark,
  include_directories: root_include,
  dependencies: engine_needs,
)

subdir('public')
