ui_sources += files('hunt-dialog.c', 'hunter.c', 'quarry.c')
ui_sources += gnome.compile_resources('hunt-resources', 'hunt.gresource.xml', c_name: 'pm_hunt')
