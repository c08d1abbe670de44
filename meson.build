project(
  'pencilmark',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.pencilmark.Pencilmark'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  '-D_POSIX_C_SOURCE=200809L',
  '-DG_LOG_DOMAIN="Pencilmark"',
  '-DGETTEXT_PACKAGE="pencilmark"',
  # The oldest supported libraries: newer API is a warning, and their deprecations are not.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have the parameters that their signal dictates.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

# See engine/jobs/tsan.c.
if get_option('b_sanitize') == 'thread'
  foreach name : ['g_mutex_lock', 'g_mutex_unlock', 'g_once_init_enter', 'g_once_init_leave']
    add_project_link_arguments(f'-Wl,--wrap=@name@', language: 'c')
  endforeach
endif

configure_file(
  output: 'config.h',
  configuration: {
    'PM_APP_ID': '"@0@"'.format(app_id),
    'PM_VERSION': '"@0@"'.format(meson.project_version()),
    'PM_LOCALE_DIR': '"@0@"'.format(get_option('prefix') / get_option('localedir')),
  },
)

# Every include is written from the top of the tree, which makes the layering plain to see.
root_include = include_directories('.')

subdir('po')
subdir('data')
subdir('engine')
subdir('ui')
subdir('app')
if get_option('tests')
  subdir('tests')
endif
