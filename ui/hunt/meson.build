ui_sources += files('hunt-dialog.c', 'hunt-job.c', 'hunt-kind.c')
ui_sources += gnome.compile_resources('hunt-resources', 'hunt.gresource.xml', c_name: 'pm_hunt')
