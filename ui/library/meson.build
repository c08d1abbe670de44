ui_sources += files('keep.c', 'library.c', 'notices.c')
