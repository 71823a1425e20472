program_tests += {
  'reports/test_page': 'slow',
}
