test(
  'compat/released',
  find_program('python3'),
  args: files('test_released.py'),
  depends: [cli_program, public_library],
  env: script_env,
  suite: 'compat',
  protocol: 'tap',
  timeout: 300,
)

# The test builds the client itself; this tells the linter how.
static_library(
  'released-client',
  '9068370/client.c',
  include_directories: '9068370',
  dependencies: dependency('gio-2.0'),
  implicit_include_directories: false,
  build_by_default: false,
)
