unit_tests += {
  'abi/test_layouts': [],
  'abi/test_options': [],
  'abi/test_pairs': [],
  'abi/test_sides': [],
}
program_tests += {
  'abi/test_networks': 'quick',
  'abi/test_windows': 'quick',
}
