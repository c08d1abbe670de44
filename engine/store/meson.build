engine_sources += files('disk.c')
