engine_sources += files('limit.c')
