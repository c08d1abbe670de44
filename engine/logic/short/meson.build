engine_sources += files(
  'basics.c',
  'first-plan.c',
  'improve.c',
  'move.c',
  'net-search.c',
  'net-step.c',
  'planner.c',
  'size-cap.c',
  'write-out.c',
)
