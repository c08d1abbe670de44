foreach name : ['hodoku', 'other-rules', 'path', 'rating', 'soundness', 'text']
  engine_tests += {name: files(f'test-@name@.c', 'fixtures.c')}
endforeach
engine_tests += {'mention': files('test-mention.c')}

test(
  'cli/logic',
  find_program('test-commands.py'),
  args: cli_program,
  suite: 'cli',
  env: test_env,
  timeout: 300,
)
