# The system's Python, since that is where the AT-SPI bindings are.
gui_python = import('python').find_installation('/usr/bin/python3', modules: ['gi'], required: false)
gui_tools = find_program('xvfb-run', required: false).found()
foreach tool : ['xdotool', 'xclip', 'openbox', 'dbus-run-session']
  gui_tools = gui_tools and find_program(tool, required: false).found()
endforeach
if not (gui_python.found() and gui_tools)
  warning('The window will not be tested: ./dev test lists what that needs')
  subdir_done()
endif

drag_source = executable('drag-source', 'drag-source.c', dependencies: dependency('gtk4'))

foreach name : [
  'access',
  'create',
  'hunt',
  'layouts',
  'keeping',
  'library',
  'play',
  'solve',
  'tools',
  'wayland',
  'print',
]
  test(
    f'gui/@name@',
    find_program('headless'),
    args: [gui_python.full_path(), files(f'test_@name@.py')],
    depends: [programs, drag_source],
    env: test_env + {'PENCILMARK_BUILD': meson.project_build_root(), 'PYTHONDONTWRITEBYTECODE': '1'},
    suite: 'gui',
    protocol: 'tap',
    priority: 1,
    timeout: 900,
  )
endforeach
