ui_sources += files(
  'edit-operations.c',
  'edit-state.c',
  'gallery.c',
  'puzzle-document.c',
  'stored-forms.c',
  'workspace.c',
)
