install_man('man/pencilmark-cli.1')
completion_dir = get_option('datadir') / 'bash-completion' / 'completions'
install_data('completion/pencilmark-cli', install_dir: completion_dir)

desktop_files = []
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

install_man('man/pencilmark.6')
install_data('completion/pencilmark', install_dir: completion_dir)

icon_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data(f'icons/@app_id@.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data(f'icons/@app_id@-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')

# AppStream takes screenshots only by web address, so without one they are left out.
screenshot_url = get_option('screenshot_url').strip('/')
screenshot_edit = 's|@SCREENSHOTS@|' + screenshot_url + '|'
if screenshot_url == ''
  screenshot_edit = '/<screenshots>/,/<.screenshots>/d'
endif
metainfo = configure_file(
  input: f'@app_id@.metainfo.xml.in',
  output: '@PLAINNAME@',
  command: ['sed', screenshot_edit, '@INPUT@'],
  capture: true,
)

foreach folder, file : {
  'applications': [f'@app_id@.desktop.in', 'desktop', 'desktop'],
  'metainfo': [metainfo, 'metainfo.xml', 'xml'],
  'mime/packages': [f'@app_id@.mime.xml.in', 'xml', 'xml'],
}
  desktop_files += i18n.merge_file(
    input: file[0],
    output: '.'.join(app_id, file[1]),
    type: file[2],
    po_dir: '../po',
    install: true,
    install_dir: get_option('datadir') / folder,
  )
endforeach

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
