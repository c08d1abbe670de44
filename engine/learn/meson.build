engine_sources += files(
  'answer.c',
  'attempt.c',
  'course.c',
  'drill.c',
  'inspect-chains.c',
  'inspect-colours.c',
  'inspect-found.c',
  'inspect-sets.c',
  'inspection.c',
  'standing.c',
  'task.c',
)
