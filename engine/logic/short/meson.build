engine_sources += files(
  'basics.c',
  'deduction.c',
  'first-plan.c',
  'improve.c',
  'net-search.c',
  'net-step.c',
  'planner.c',
  'size-cap.c',
  'write-out.c',
)
