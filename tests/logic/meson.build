foreach name : ['hodoku', 'other-rules', 'path', 'rating', 'soundness', 'text']
  engine_tests += {name: files(f'test-@name@.c', 'fixtures.c')}
endforeach

test(
  'cli/logic',
  find_program('test-commands.py'),
  args: cli_program,
  suite: 'cli',
  env: test_env,
  timeout: 300,
)
