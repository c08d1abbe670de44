test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'LC_ALL': 'C.UTF-8',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

script_env = test_env + {
  'PENCILMARK_BUILD': meson.project_build_root(),
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': ':'.join(meson.current_source_dir() / 'support', meson.project_source_root() / 'po'),
}

subdir('support')

# Each folder adds {'name': sources} to engine_tests.
engine_areas = ['core', 'jobs', 'store', 'search', 'logic', 'chains', 'formats', 'generate', 'game', 'library', 'learn']
foreach area : engine_areas
  engine_tests = {}
  subdir(area)
  foreach name, sources : engine_tests
    program = executable(f'test-@area@-@name@', sources, dependencies: support_dep)
    test(f'@area@/@name@', program, suite: 'engine', env: test_env, protocol: 'tap', timeout: 300)
  endforeach
endforeach

test('layers', find_program('python3'), args: files('layers.py'), suite: 'project')

subdir('bench')
subdir('render')
subdir('cli')
subdir('install')
subdir('compat')
subdir('translations')
subdir('print')

if get_option('window')
  subdir('models')
  subdir('gui')
endif
subdir('fuzz')
