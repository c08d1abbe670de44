engine_tests += {}
