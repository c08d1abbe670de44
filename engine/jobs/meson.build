engine_sources += files('batch.c', 'limit.c', 'progress.c')

if get_option('b_sanitize') == 'thread'
  engine_sources += files('tsan.c')
else
  # Never built, but it gives the linter the file's flags.
  static_library('tsan', 'tsan.c', dependencies: dependency('glib-2.0'), build_by_default: false)
endif
