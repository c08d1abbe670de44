# The installed library is the engine behind a small facade; nothing else is exported.
public_library = shared_library(
  'pencilmark',
  'making.c',
  'objects.c',
  'reading.c',
  'solving.c',
  dependencies: engine_dep,
  link_args: '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map',
  link_depends: 'exports.map',
  version: '0.0.0',
  install: true,
)

install_headers('pencilmark.h', subdir: 'pencilmark')

import('pkgconfig').generate(
  public_library,
  description: 'Solves, rates, explains and makes Sudoku puzzles, with or without givens',
  requires: 'gio-2.0',
  subdirs: 'pencilmark',
)
