engine_tests += {
  'dlx': files('test-dlx.c'),
  'every-rule': files('test-every-rule.c'),
  'kernel': files('brute-force.c', 'test-kernel.c'),
  'relax': files('test-relax.c'),
  'solve': files('brute-force.c', 'test-solve.c'),
  'trace': files('test-trace.c'),
}
