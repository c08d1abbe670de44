engine_tests += {'values': files('test-values.c'), 'rules': files('test-rules.c')}
