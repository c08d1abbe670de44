subdir('cli')

cli_program = executable(
  'pencilmark-cli',
  cli_sources,
  'language.c',
  dependencies: [preparation_dep, dependency('gio-unix-2.0')],
  install: true,
)
programs = [cli_program, catalogues]

if get_option('window')
  application = executable(
    'pencilmark',
    'application.c',
    'language.c',
    'main.c',
    dependencies: ui_dep,
    install: true,
  )
  programs += [application, compiled_schemas]
endif

alias_target('programs', programs)
