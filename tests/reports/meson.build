program_tests += {
  'reports/test_page': 'quick',
}
