# Built always, so that the compiler's warnings and the linter see it. It needs nothing of Python.
python_native = static_library(
  'python-native',
  'native/episodes.c',
  'native/hosted_team.c',
  'native/recording_rows.c',
  dependencies: lab_dep,
  gnu_symbol_visibility: 'hidden',
)

# pip builds the package for its own Python. Any other build makes it only for the tests, with the
# Python that `tools/setup python` has installed.
tools_python = meson.project_source_root() / 'build-python/bin/python'
with_python = get_option('wheel') or import('fs').exists(tools_python)
if not with_python
  subdir_done()
endif
package_python = import('python').find_installation(get_option('wheel') ? 'python3' : tools_python, pure: false)

binding = custom_target(
  input: [
    '../include/simurosot/simurosot.h',
    '../lab/environment/environment.h',
    'native/episodes.h',
    'native/hosted_team.h',
    'native/recording_rows.h',
    'simurosot/exported/network.h',
  ],
  output: 'binding.c',
  depfile: 'binding.d',
  command: [package_python, files('native/bind.py'), '@OUTPUT@', '@DEPFILE@', '@INPUT@'],
)
subdir('simurosot')
