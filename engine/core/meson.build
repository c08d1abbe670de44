engine_sources += files('csv.c', 'error.c', 'grid.c', 'position.c', 'puzzle.c', 'random.c', 'record.c', 'rules.c', 'variants-text.c', 'variants.c')
