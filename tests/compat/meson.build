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
