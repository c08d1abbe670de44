# They link only in a build that is instrumented for them; docs/formats.md has the commands.
foreach name : ['fuzz-collections', 'fuzz-links', 'fuzz-readers', 'fuzz-saves']
  executable(
    name,
    f'@name@.c',
    'properties.c',
    link_args: '-fsanitize=fuzzer',
    dependencies: engine_dep,
    build_by_default: false,
  )
endforeach
