ui_sources += files('share-dialog.c')
ui_sources += gnome.compile_resources('share-resources', 'share.gresource.xml', c_name: 'pm_share')
