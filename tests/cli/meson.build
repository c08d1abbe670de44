# Tests of pencilmark-cli, run as a user would.
foreach name : ['commands']
  test(
    f'cli/@name@',
    executable(f'test-cli-@name@', f'test-@name@.c', dependencies: support_dep),
    suite: 'cli',
    env: test_env + {'PENCILMARK_CLI': cli_program.full_path()},
    depends: cli_program,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

foreach name : ['hunt', 'request']
  test(
    f'cli/@name@',
    find_program(f'test-@name@.py'),
    args: cli_program,
    suite: 'cli',
    env: test_env,
    timeout: 300,
  )
endforeach
