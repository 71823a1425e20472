# Built by tools/fuzz.
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  foreach name : ['binary', 'datagram']
    executable(
      name,
      name + '.c',
      dependencies: lab_dep,
      link_args: '-fsanitize=fuzzer',
      export_dynamic: true,
    )
  endforeach
endif
