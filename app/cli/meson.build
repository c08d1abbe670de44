cli_sources = files(
  'convert.c',
  'generate.c',
  'info.c',
  'input.c',
  'job.c',
  'main.c',
  'method-eliminate.c',
  'method.c',
  'minimize.c',
  'options.c',
  'output.c',
  'solve.c',
)
