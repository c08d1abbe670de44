if not get_option('window')
  subdir_done()
endif

schemas = files(
  'org.pencilmark.Pencilmark.create.gschema.xml',
  'org.pencilmark.Pencilmark.gschema.xml',
  'org.pencilmark.Pencilmark.layouts.gschema.xml',
  'org.pencilmark.Pencilmark.print.gschema.xml',
)
install_data(schemas, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schemas)

icon_resources = gnome.compile_resources(
  'icon-resources',
  'icons/icons.gresource.xml',
  source_dir: 'icons',
  c_name: 'pm_icons',
)

gnome.post_install(glib_compile_schemas: true)
