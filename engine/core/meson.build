engine_sources += files('csv.c', 'chess.c', 'error.c', 'grid.c', 'position.c', 'puzzle.c', 'random.c', 'record.c', 'region-map.c', 'rule-set.c', 'rules.c', 'variants-text.c', 'variants.c')
