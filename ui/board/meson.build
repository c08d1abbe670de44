ui_sources += files('board-input.c', 'board-picture.c', 'board-view.c', 'cell-labels.c', 'sentence.c')
