engine_tests += {
  'answers': files('test-answers.c'),
  'course': files('test-course.c'),
}
