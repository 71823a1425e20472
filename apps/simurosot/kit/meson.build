# What a subproject reads of this tree; the headers follow from the sources.
library_files = public_sources + files(
  '../../../LICENSE',
  '../../../include/meson.build',
  '../../../include/simurosot/classic.h',
  '../../../lib/CMakeLists.txt',
  '../../../lib/meson.build',
  '../../../lib/network/default.ssn',
  '../../../lib/network/list_bytes.py',
  '../../../lib/sources.txt',
  '../../../meson.build',
  '../../../meson_options.txt',
)
template_files = files(
  'template/CMakeLists.txt.in',
  'template/CMakePresets.json',
  'template/README.md',
  'template/baselines/arcshot.json',
  'template/baselines/paper.json',
  'template/baselines/template.json',
  'template/gitignore',
  'template/meson.build.in',
  'template/module.c',
  'template/options.ini',
  'template/team.c',
  'template/test_team.c',
  'template/win32.ini',
  '../../../strategy/arcshot/team.c',
  '../../../strategy/arcshot/team.py',
  '../../../strategy/paper/team.c',
  '../../../strategy/yardstick/keeper.c',
  '../../../strategy/yardstick/squad.c',
  'template-python/README.md',
  'template-python/gitignore',
  'template-python/team.py',
  'template-python/test_team.py',
)
shell_files = files('shells/bash', 'shells/fish', 'shells/powershell', 'shells/zsh')

host_sources += files('completion.c', 'new.c')
embedded_files += [library_files, template_files, shell_files]

# Built here only so that the compiler's warnings and the linter see it.
template_check = dependency('check', required: false)
static_library(
  'template',
  'template/module.c',
  'template/team.c',
  template_check.found() ? 'template/test_team.c' : [],
  dependencies: [simurosot_dep, template_check],
)

if not windows
  foreach shell, path : {
    'bash': 'bash-completion/completions/simurosot',
    'fish': 'fish/vendor_completions.d/simurosot.fish',
    'zsh': 'zsh/' + (get_option('prefix') == '/usr' ? 'vendor-completions' : 'site-functions') / '_simurosot',
  }
    install_data('shells' / shell, rename: path, install_dir: get_option('datadir'))
  endforeach
endif
