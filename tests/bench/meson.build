bench_needs = {
  'diagonal-bench': engine_dep,
  'logic-bench': [support_dep, declare_dependency(sources: '../logic/fixtures.c')],
  'paint-bench': render_dep,
  'path-bench': [support_dep, declare_dependency(sources: '../logic/fixtures.c')],
  'stop-bench': engine_dep,
}
if get_option('window')
  library_extras = declare_dependency(
    sources: random_play,
    compile_args: '-DSCHEMA_DIR="@0@"'.format(meson.project_build_root() / 'data'),
  )
  bench_needs += {'library-bench': [support_dep, ui_dep, library_extras]}
endif

# Left out of a plain build: `ninja -C build benches` makes them.
benches = []
foreach name, needs : bench_needs
  benches += executable(name, f'@name@.c', dependencies: needs, build_by_default: false)
endforeach
alias_target('benches', benches)
