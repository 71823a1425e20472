# tools/fuzz builds these. Elsewhere they are only compiled, so that they keep up with the code.
fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')
foreach name : ['binary', 'datagram']
  build_target(
    name,
    name + '.c',
    target_type: fuzzing ? 'executable' : 'static_library',
    dependencies: lab_dep,
    link_args: fuzzing ? ['-fsanitize=fuzzer', '-rdynamic'] : [],
  )
endforeach
