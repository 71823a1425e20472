# tools/fuzz builds these. Elsewhere they are only compiled, so that they keep up with the code.
fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')
subcommands = []
if fuzzing
  subcommands = static_library(
    'subcommands',
    host_sources,
    dependencies: host_deps,
    c_args: ['-Dmain=unused_main', '-DSIMUROSOT_VERSION="0"'],
  )
endif
foreach name : ['binary', 'datagram', 'log', 'parameters', 'recording', 'results', 'scenario']
  build_target(
    name,
    name + '.c',
    target_type: fuzzing ? 'executable' : 'static_library',
    dependencies: host_deps,
    link_with: subcommands,
    link_args: fuzzing ? ['-fsanitize=fuzzer', '-rdynamic'] : [],
  )
endforeach
