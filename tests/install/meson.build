test(
  'public/library',
  executable(
    'test-library',
    'test-library.c',
    include_directories: '../../engine/public',
    link_with: public_library,
    dependencies: dependency('gio-2.0'),
  ),
  suite: 'engine',
  env: test_env,
  protocol: 'tap',
  timeout: 300,
)

foreach name : ['dev', 'installed', 'manuals']
  test(
    f'install/@name@',
    find_program('python3'),
    args: files(f'test_@name@.py'),
    depends: [programs, public_library, desktop_files],
    env: script_env,
    suite: 'install',
    protocol: 'tap',
    timeout: 600,
  )
endforeach
