ui_sources += files('autosave.c', 'session.c')
