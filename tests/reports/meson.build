program_tests += {
  'reports/test_commands': 'slow',
  'reports/test_page': 'slow',
  'reports/test_reports': 'slow',
}
