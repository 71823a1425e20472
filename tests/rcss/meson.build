build_target(
  'rcss',
  'fuzz.c',
  target_type: fuzzing ? 'executable' : 'static_library',
  dependencies: rcss_dep,
  link_args: fuzzing ? ['-fsanitize=fuzzer'] : [],
)

foreach name : check_dep.found() ? ['locate', 'parser', 'recordings', 'session', 'state', 'tactics'] : []
  program = executable(
    'test_' + name,
    'test_@0@.c'.format(name),
    dependencies: [check_dep, rcss_dep, dependency('threads')],
    link_with: rcss_tactics,
    override_options: ['werror=false'],
  )
  test(
    'rcss/test_' + name,
    program,
    args: meson.project_source_root() / '../shared',
    env: test_environment,
    timeout: 300,
  )
endforeach
if check_dep.found()
  executable('every_version', 'every_version.c', dependencies: [check_dep, rcss_dep])
endif

program_tests += {
  'rcss/test_client': 'quick',
  'rcss/test_package': 'slow',
  'rcss/test_real_server': 'slow',
  'rcss/test_team': 'quick',
}
