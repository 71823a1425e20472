unit_tests += {
  'experiments/test_spsa': [],
  'experiments/test_statistics': [],
}
program_tests += {
  'experiments/test_series': 'quick',
  'experiments/test_tune': 'quick',
}
