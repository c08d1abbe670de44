engine_sources += files('eliminate.c', 'generator.c', 'minimize.c')
