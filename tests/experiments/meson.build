unit_tests += {
  'experiments/test_goal_cause': [],
  'experiments/test_spsa': [],
  'experiments/test_statistics': [],
}
program_tests += {
  'experiments/test_diagnose': 'quick',
  'experiments/test_missing': 'slow',
  'experiments/test_series': 'slow',
  'experiments/test_tune': 'quick',
}
