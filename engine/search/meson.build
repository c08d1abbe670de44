engine_sources += files('dlx.c', 'encoder.c', 'solve.c', 'tally.c', 'trace.c')
