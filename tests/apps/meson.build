program_tests += {
  'apps/test_bad_files': 'quick',
  'apps/test_bad_input': 'quick',
  'apps/test_check': 'quick',
  'apps/test_drill': 'quick',
  'apps/test_fidelity': 'quick',
  'apps/test_logs': 'quick',
  'apps/test_match': 'quick',
  'apps/test_outputs': 'quick',
  'apps/test_regress': 'quick',
  'apps/test_restarts': 'quick',
  'apps/test_windows_zip': 'slow',
}
if sdl_dep.found()
  unit_tests += {
    'apps/test_window': declare_dependency(
      sources: window_sources,
      dependencies: sdl_dep,
      include_directories: apps_include,
    ),
  }
endif
