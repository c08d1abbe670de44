model_tests += {'ratings': files('test-ratings.c')}
