ui_sources += files(
  'add-to-collection.c',
  'best-times.c',
  'deleter.c',
  'entry-list.c',
  'entry-row.c',
  'entry-words.c',
  'export-entries.c',
  'library-actions.c',
  'library-page.c',
  'library.c',
  'listing.c',
  'notices.c',
  'section.c',
  'sidebar.c',
  'thumbnail.c',
)
ui_sources += gnome.compile_resources('library-resources', 'library.gresource.xml', c_name: 'pm_library')
