render_sources = files(
  'geometry.c',
  'grade-words.c',
  'paint-board.c',
  'paint-digits.c',
  'paint-marks.c',
  'paint-prices.c',
  'paint-rules.c',
  'paint-sets.c',
  'painter.c',
  'palette.c',
  'scene-clues.c',
  'scene-effects.c',
  'scene-highlights.c',
  'scene-layout.c',
  'scene-lesson.c',
  'scene-links.c',
  'scene-marks.c',
  'scene-prices.c',
  'scene-proof.c',
  'scene-rules.c',
  'scene-step.c',
  'scene.c',
  'shown-step.c',
  'words.c',
)
subdir('paper')

render_needs = [
  engine_dep,
  dependency('pangocairo'),
  dependency('cairo-pdf'),
  dependency('cairo-png'),
  dependency('cairo-svg'),
]

render_dep = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: render_needs),
  dependencies: render_needs,
)
