foreach name : ['depth', 'hodoku', 'other-rules', 'path', 'rating', 'rectangles', 'soundness', 'text']
  engine_tests += {name: files(f'test-@name@.c', 'fixtures.c')}
endforeach
engine_tests += {'mention': files('test-mention.c')}
engine_tests += {'set-chains': files('test-set-chains.c', 'fixtures.c', 'truth-checker.c')}
engine_tests += {
  'short-path': files('test-short-path.c', 'fixtures.c', 'truth-checker.c', '../chains/checker.c'),
  'planted': files('test-planted.c', 'fixtures.c', 'planted.c', 'truth-checker.c'),
}

test(
  'cli/logic',
  find_program('test-commands.py'),
  args: cli_program,
  suite: 'cli',
  env: test_env,
  timeout: 300,
)
