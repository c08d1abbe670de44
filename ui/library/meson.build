ui_sources += files(
  '../common/ratings.c',
  'best-times.c',
  'entry-list.c',
  'entry-row.c',
  'entry-words.c',
  'add-to-collection.c',
  'library-actions.c',
  'library-bin.c',
  'library-export.c',
  'library-listing.c',
  'library-page.c',
  'library.c',
  'notices.c',
  'place.c',
  'sidebar.c',
  'thumbnail.c',
)
ui_sources += gnome.compile_resources('library-resources', 'library.gresource.xml', c_name: 'pm_library')
