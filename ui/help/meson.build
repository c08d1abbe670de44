ui_sources += files('help-window.c', 'topics.c')
ui_sources += gnome.compile_resources('help-resources', 'help.gresource.xml', c_name: 'pm_help')
