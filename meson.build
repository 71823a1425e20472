project(
  'simurosot',
  'c',
  version: '0.4.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release'],
)

cc = meson.get_compiler('c')
windows = host_machine.system() == 'windows'
gnu_like = cc.get_argument_syntax() == 'gcc'

# With these, and our own trigonometry, every platform computes the same bits.
exact_math = []
if gnu_like
  exact_math += ['-ffp-contract=off', '-fno-math-errno']
  if host_machine.cpu_family() == 'x86'
    exact_math += ['-msse2', '-mfpmath=sse', '-mstackrealign']
  endif
  add_project_arguments(
    exact_math,
    '-Wshadow',
    '-Wconversion',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wno-missing-field-initializers',
    language: 'c',
  )
endif

resource_dir = get_option('libdir') / 'simurosot'
with_teams = not meson.is_subproject()
with_host = with_teams and get_option('host').disable_auto_if(meson.is_cross_build()).allowed()

subdir('include')
subdir('lib')
if with_teams
  subdir('strategy')
  subdir('scenarios')
  subdir('lab')
  subdir('apps')

  # Programs are defined here so that they land at the top of the build folder, beside their data.
  runner = executable(
    'simurosot-runner',
    runner_sources,
    dependencies: guest_dep,
    link_args: windows ? ['-municode', '-static'] : [],
    export_dynamic: not windows,
    install: true,
    install_dir: resource_dir,
  )
endif
if with_host
  configure_file(
    input: 'apps/runner/simurosot-runner.py',
    output: '@PLAINNAME@',
    copy: true,
    install: true,
    install_dir: resource_dir,
  )
  simurosot = executable(
    'simurosot',
    host_sources,
    dependencies: host_deps,
    c_args: '-DSIMUROSOT_VERSION="@0@"'.format(meson.project_version()),
    export_dynamic: not windows,
    install: true,
  )
  shared_module(
    'simurosot-mpi',
    'lab/training/mpi_cluster.c',
    dependencies: dependency('mpi', language: 'c', required: get_option('mpi').disable_auto_if(windows or get_option('wheel')), disabler: true),
    include_directories: lab_include,
    name_prefix: '',
    install: true,
    install_dir: resource_dir,
  )
  if not windows
    subdir('python')
  endif
  if get_option('wheel')
    subdir_done()
  endif
  if not windows
    subdir('rcss')
  endif
  subdir('cross')
endif
if with_host and not meson.is_cross_build()
  subdir('docs')
endif
if with_teams
  subdir('examples')
  subdir('tools')
  subdir('tests')
endif
