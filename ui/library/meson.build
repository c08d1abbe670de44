ui_sources += files(
  '../common/ratings.c',
  'best-times.c',
  'entry-list.c',
  'entry-row.c',
  'entry-words.c',
  'add-to-collection.c',
  'library-actions.c',
  'deleter.c',
  'export-entries.c',
  'listing.c',
  'library-page.c',
  'library.c',
  'notices.c',
  'section.c',
  'sidebar.c',
  'thumbnail.c',
)
ui_sources += gnome.compile_resources('library-resources', 'library.gresource.xml', c_name: 'pm_library')
