engine_tests += {'solve': files('brute-force.c', 'test-solve.c')}
