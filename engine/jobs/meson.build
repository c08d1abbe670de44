engine_sources += files('batch.c', 'limit.c', 'progress.c')
