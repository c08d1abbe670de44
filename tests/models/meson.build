# The models under the pages, tested with no window. Each folder adds {'name': sources}.
model_tests = {}
foreach part : ['session', 'ratings', 'editing']
  subdir(part)
endforeach

foreach name, sources : model_tests
  test(
    f'models/@name@',
    executable(f'test-models-@name@', sources, dependencies: [support_dep, ui_dep]),
    suite: 'models',
    env: test_env + {'GSETTINGS_BACKEND': 'memory', 'PENCILMARK_BUILD': meson.project_build_root()},
    protocol: 'tap',
    timeout: 300,
  )
endforeach
