engine_sources += files('disk.c', 'document.c', 'json-text.c')
