if get_option('tests').disabled()
  subdir_done()
endif

# These are built for Windows too, and run from the native tests under Wine.
subdir('fixtures')
executable('sequence', 'abi/sequence.c', dependencies: dl_dep, include_directories: public_include)
if windows
  shared_module('rig', 'real_host/rig.c', kwargs: module_settings + {'include_directories': '../tools'})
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
unit_tests = {
  'abi/test_layouts': [],
  'abi/test_pairs': [],
  'core/test_geometry': [],
  'game/test_placement': [],
  'game/test_referee': [],
  'experiments/test_statistics': [],
  'os/test_text': [],
  'physics/test_motion': [],
  'physics/test_step': [],
  'skills/test_arc': [],
  'skills/test_drive': [],
}
if sdl_dep.found()
  unit_tests += {'host/test_window': declare_dependency(sources: window_sources, dependencies: sdl_dep)}
endif
foreach name, extra : check_dep.found() ? unit_tests : {}
  program = executable(
    name.underscorify(),
    name + '.c',
    dependencies: [check_dep, lab_dep, extra],
    include_directories: '../host',
    override_options: ['werror=false'],
    export_dynamic: true,
  )
  test(name, program, env: test_environment, timeout: 300)
endforeach

# The program as a user sees it. The slow ones play full matches, and the sanitizer run leaves
# them out.
python = find_program('python3')
foreach name, suite : {
  'abi/test_windows': 'quick',
  'formats/test_samples': 'quick',
  'formats/test_spellings': 'quick',
  'host/test_bad_files': 'quick',
  'host/test_bad_input': 'quick',
  'host/test_check': 'quick',
  'host/test_drill': 'quick',
  'host/test_isolation': 'quick',
  'host/test_logs': 'quick',
  'host/test_match': 'quick',
  'host/test_page': 'quick',
  'host/test_regress': 'quick',
  'host/test_series': 'quick',
  'host/test_windows_zip': 'slow',
  'real_host/test_real_host': 'slow',
  'players/test_rpc': 'quick',
  'strategy/test_teams': 'slow',
  'test_project': 'slow',
}
  test(name, python, args: files(name + '.py'), env: test_environment, suite: suite, timeout: 1200)
endforeach
subdir('kit')
subdir('rcss')
