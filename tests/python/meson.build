if not with_python or import('fs').exists(meson.project_source_root() / 'build-python/debian')
  message('The tests of the Python package need `tools/setup python`')
  subdir_done()
endif

package_environment = test_environment + {
  'PYTHONPATH': ':'.join(test_environment['PYTHONPATH'], meson.project_source_root() / 'tests/kit', meson.project_build_root() / 'python'),
  'OPENBLAS_NUM_THREADS': '1',
}
# Python itself is not built with the sanitizer, and does not free its memory at exit.
if 'address' in get_option('b_sanitize').split(',')
  package_environment += {
    'LD_PRELOAD': run_command(cc.cmd_array(), '-print-file-name=libasan.so', check: true).stdout().strip(),
    'ASAN_OPTIONS': test_environment['ASAN_OPTIONS'] + ':detect_leaks=0',
  }
endif
foreach name, suite : {
  'test_envs': 'quick',
  'test_episodes': 'quick',
  'test_export': 'slow',
  'test_game': 'quick',
  'test_network': 'quick',
  'test_package': 'slow',
  'test_recording': 'quick',
  'test_sb3': 'quick',
  'test_steering': 'slow',
  'test_team': 'slow',
  'test_windows_wheel': 'slow',
}
  test('python/' + name, package_python, args: files(name + '.py'), env: package_environment, suite: suite, timeout: 1200)
endforeach
