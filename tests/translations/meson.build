test(
  'translations/catalogues',
  find_program('python3'),
  args: files('test_catalogues.py'),
  env: script_env,
  suite: 'translations',
  protocol: 'tap',
  timeout: 300,
)
