if get_option('tests').disabled()
  subdir_done()
endif

# These are built for Windows too, and run from the native tests under Wine.
subdir('fixtures')
executable('sequence', 'abi/sequence.c', dependencies: dl_dep, include_directories: public_include)
if windows
  shared_module('rig', 'real_host/rig.c', kwargs: module_settings + {'include_directories': '../tools'})
  foreach colour : ['blue', 'yellow']
    shared_module(
      'bridge-' + colour,
      'real_host/bridge.c',
      c_args: '-DSS_HOST_MIDDLE_' + colour.to_upper(),
      kwargs: module_settings + {'include_directories': ['../tools', '../lib']},
    )
  endforeach
endif
if not with_host or windows
  subdir_done()
endif

test_environment = {
  'SIMUROSOT_SANITIZERS': get_option('b_sanitize'),
  'SIMUROSOT_DATA': meson.project_build_root(),
  'PYTHONPATH': meson.current_source_dir(),
  'PYTHONDONTWRITEBYTECODE': '1',
  # A fixture's crash must reach the host as the signal that it is.
  'ASAN_OPTIONS': 'handle_segv=0',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}
subdir('bench')
subdir('fuzz')

check_dep = dependency('check', required: get_option('tests'))
# Unit tests take this copy of the library, which checks its invariants.
checked_dep = declare_dependency(
  link_whole: static_library('checked', public_sources, default_network, c_args: '-DSS_ASSERTIONS', kwargs: library_settings + {'install': false}),
  compile_args: '-DSS_ASSERTIONS',
)
python = find_program('python3')

# Each folder adds to these two. A unit test maps to what else it needs. A program test uses the
# program as a user does, and maps to its suite: the sanitizer run leaves out the slow ones.
unit_tests = {}
program_tests = {'test_project': 'slow'}
foreach folder : [
  'core',
  'physics',
  'sensing',
  'skills',
  'game',
  'plan',
  'abi',
  'strategy',
  'text',
  'formats',
  'players',
  'series',
  'diagnosis',
  'tuning',
  'training',
  'apps',
  'reports',
  'kit',
  'real_host',
  'rcss',
  'python',
]
  subdir(folder)
endforeach

foreach name, extra : check_dep.found() ? unit_tests : {}
  program = executable(
    name.underscorify(),
    name + '.c',
    dependencies: [check_dep, checked_dep, lab_dep, extra],
    override_options: ['werror=false'],
    export_dynamic: true,
  )
  test(name, program, args: meson.project_source_root() / '../shared', env: test_environment, timeout: 300)
endforeach
foreach name, suite : program_tests
  test(name, python, args: files(name + '.py'), env: test_environment, suite: suite, timeout: 1200)
endforeach
