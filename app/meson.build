subdir('cli')

cli_program = executable(
  'pencilmark-cli',
  cli_sources,
  dependencies: [render_dep, dependency('gio-unix-2.0')],
  install: true,
)
