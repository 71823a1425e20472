unit_tests += {
  'experiments/test_statistics': [],
}
program_tests += {
  'experiments/test_series': 'quick',
}
