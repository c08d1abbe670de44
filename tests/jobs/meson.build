engine_tests += {'batch': files('test-batch.c')}
