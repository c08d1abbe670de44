engine_sources += files('disk.c', 'document.c', 'folder.c', 'json-text.c', 'write.c')
