preparation_dep = declare_dependency(
  link_with: static_library('preparation', 'preparation.c', 'series.c', dependencies: render_dep),
  dependencies: render_dep,
)
