ui_sources += files(
  'page-view.c',
  'print-dialog.c',
  'print-form.c',
  'print-job.c',
  'system-print.c',
)
ui_sources += gnome.compile_resources('print-resources', 'print.gresource.xml', c_name: 'pm_print')
