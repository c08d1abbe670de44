ui_sources += files(
  'caption-row.c',
  'page-view.c',
  'paper-group.c',
  'print-dialog.c',
  'print-form.c',
  'print-job.c',
  'system-print.c',
  'typeface-row.c',
)
ui_sources += gnome.compile_resources('print-resources', 'print.gresource.xml', c_name: 'pm_print')
