print_env = script_env + {
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
}

test(
  'print/paper',
  executable('test-print-paper', 'test-paper.c', dependencies: [support_dep, preparation_dep]),
  suite: 'print',
  env: print_env,
  protocol: 'tap',
  timeout: 300,
)

foreach name : ['pdf', 'book', 'handout']
  test(
    'print' / name,
    find_program('python3'),
    args: files('test_' + name + '.py'),
    suite: 'print',
    env: print_env,
    depends: cli_program,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

if get_option('window')
  test(
    'print/job',
    executable('test-print-job', 'test-job.c', dependencies: ui_dep),
    suite: 'print',
    env: print_env,
    protocol: 'tap',
    timeout: 300,
  )
endif
