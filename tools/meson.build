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
endif
