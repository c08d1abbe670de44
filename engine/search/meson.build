engine_sources += files('dlx.c', 'encoder.c', 'kernel-avx2.c', 'kernel.c', 'solve.c', 'tally.c', 'trace.c')
