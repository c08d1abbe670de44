render_tests = {
  'clues': files('test-clues.c'),
  'examples': files('test-examples.c'),
  'highlights': files('test-highlights.c'),
  'painter': files('test-painter.c'),
  'proofs': files('test-proofs.c'),
  'prices': files('test-prices.c'),
}
foreach name, sources : render_tests
  program = executable(f'test-render-@name@', sources, dependencies: [render_dep, support_dep])
  test(f'render/@name@', program, suite: 'render', env: test_env, protocol: 'tap', timeout: 300)
endforeach
