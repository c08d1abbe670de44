support_dep = declare_dependency(
  link_with: static_library('support', 'corpus.c', 'rule-samples.c', 'samples.c', 'scratch.c', dependencies: engine_dep),
  dependencies: engine_dep,
)
