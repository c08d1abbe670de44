engine_sources += files('batch.c', 'limit.c', 'progress.c')

if get_option('b_sanitize') == 'thread'
  engine_sources += files('tsan.c')
endif
