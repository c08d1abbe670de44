ui_sources += files(
  'edit-operations.c',
  'edit-state.c',
  'gallery.c',
  'puzzle-document.c',
  'setter-plan.c',
  'stored-forms.c',
  'workspace.c',
)
