executable('search-driver', 'search-driver.c', dependencies: engine_dep)
executable('logic-bench', 'logic-bench.c', '../logic/fixtures.c', dependencies: support_dep)
executable('diagonal-bench', 'diagonal-bench.c', dependencies: engine_dep)
executable('paint-bench', 'paint-bench.c', dependencies: render_dep)
if get_option('window')
  executable('library-bench', 'library-bench.c', random_play, dependencies: [support_dep, ui_dep])
endif
