# The system's Python, since that is where the AT-SPI bindings are.
gui_python = import('python').find_installation('/usr/bin/python3', modules: ['gi'], required: false)
missing_tools = gui_python.found() ? [] : ['python3-gi']
foreach tool : ['xvfb-run', 'xdotool', 'xclip', 'openbox', 'dbus-run-session']
  missing_tools += find_program(tool, required: false).found() ? [] : [tool]
endforeach
if missing_tools.length() > 0
  # A failing test stands in for the suite, so that a pass always includes the window.
  complaint = 'Install @0@, then run: meson setup --wipe'.format(', '.join(missing_tools))
  test(
    'gui/tools-missing',
    find_program('sh'),
    args: ['-c', f'echo "@complaint@"; exit 1'],
    suite: 'gui',
  )
  subdir_done()
endif

drag_source = executable('drag-source', 'drag-source.c', dependencies: dependency('gtk4'))
true_extents = shared_module('true-extents', 'true-extents.c', dependencies: dependency('gtk4'))

foreach name : [
  'access',
  'board',
  'create',
  'hunt',
  'idle',
  'layouts',
  'keeping',
  'learn',
  'library',
  'play',
  'rules',
  'review',
  'setter',
  'share',
  'proofs',
  'solve',
  'tools',
  'upgrade',
  'wayland',
  'print',
]
  test(
    f'gui/@name@',
    find_program('headless'),
    args: [gui_python.full_path(), files(f'test_@name@.py')],
    depends: [programs, drag_source, true_extents],
    env: test_env + {'PENCILMARK_BUILD': meson.project_build_root(), 'PYTHONDONTWRITEBYTECODE': '1'},
    suite: 'gui',
    protocol: 'tap',
    priority: 1,
    timeout: 900,
  )
endforeach
