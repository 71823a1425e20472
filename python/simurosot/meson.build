package_dir = package_python.get_install_dir() / 'simurosot'
into_wheel = {'install': get_option('wheel'), 'install_tag': 'python-runtime'}

package_parts = [
  package_python.extension_module(
    '_native',
    binding,
    link_with: python_native,
    dependencies: [lab_dep, package_python.dependency()],
    override_options: ['warning_level=0', 'werror=false', 'optimization=1'],
    c_args: '-w',
    subdir: 'simurosot',
    kwargs: into_wheel,
  ),
]
foreach name : [
  '__init__.py',
  '__main__.py',
  '_environment.py',
  '_library.py',
  '_native.pyi',
  '_picture.py',
  'arrays.py',
  'envs.py',
  'export.py',
  'game.py',
  'hosted.py',
  'network.py',
  'parallel.py',
  'py.typed',
  'recording.py',
  'sb3.py',
  'skills.py',
  'team.py',
  'view.py',
  'world.py',
]
  package_parts += import('fs').copyfile(name, install_dir: package_dir, kwargs: into_wheel)
endforeach
subdir('exported')
if not get_option('wheel')
  subdir_done()
endif

# A wheel holds the program and what it needs, laid out as in a build folder.
shipped = [[simurosot, '.'], [runner, '.']]
foreach module : modules
  if not module.name().startswith('Strategy4') and not module.name().endswith('-v5')
    shipped += [[module, 'strategy' / module.name()]]
  endif
endforeach
foreach pair : shipped
  package_parts += custom_target(
    input: pair[0],
    output: '@PLAINNAME@',
    command: ['cp', '@INPUT@', '@OUTPUT@'],
    install_dir: pair[1] == '.' ? package_dir / 'data' : package_dir / 'data' / pair[1],
    kwargs: into_wheel,
  )
endforeach
install_data('../../apps/runner/simurosot-runner.py', install_dir: package_dir / 'data', install_tag: 'python-runtime')
foreach name : ['build_team.py', 'sitecustomize.py', 'team_sources.py', 'visual_cpp.py']
  install_data('../../apps/runner' / name, install_dir: package_dir / 'data/apps/runner', install_tag: 'python-runtime')
endforeach
install_subdir(
  '../../scenarios',
  exclude_files: 'meson.build',
  install_dir: package_dir / 'data',
  install_tag: 'python-runtime',
)

# With mingw-w64 at hand, it also holds the runners for Windows DLLs.
foreach platform, prefix : {'win32': 'i686', 'win64': 'x86_64'}
  if find_program(prefix + '-w64-mingw32-gcc', required: get_option('windows')).found()
    package_parts += custom_target(
      output: platform,
      command: [find_program('../native/windows-runner'), platform, '@PRIVATE_DIR@', '@OUTPUT@'],
      build_always_stale: true,
      install_dir: package_dir / 'data',
      kwargs: into_wheel,
    )
  endif
endforeach
alias_target('python-package', package_parts)
