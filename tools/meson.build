explorer = shared_module('explorer', 'tracer/explorer.c', kwargs: module_settings)
if windows
  shared_module('tracer', 'tracer/tracer.c', kwargs: module_settings)
elif with_host
  executable(
    'fit-physics',
    'fit_physics.c',
    dependencies: [host_deps, dependency('nlopt', required: false, disabler: true)],
    build_by_default: false,
  )
  executable(
    'fit-networks',
    files('training/arena.c', 'training/fit.c', 'training/learner.c', 'training/model_file.c', 'training/starts.c', 'training/worker.c'),
    c_args: ['-march=native', '-ffast-math', '-ffp-contract=fast'],
    dependencies: [lab_dep, dependency('openmp', required: false, disabler: true)],
    export_dynamic: true,
    build_by_default: false,
  )
endif
