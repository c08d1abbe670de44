model_tests += {}
