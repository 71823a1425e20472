program_tests += {
  'kit/test_cli': 'quick',
  'kit/test_docs': 'slow',
  'kit/test_install': 'slow',
  'kit/test_install_teams': 'slow',
  'kit/test_new': 'quick',
  'kit/test_new_builds': 'slow',
  'kit/test_new_paper': 'slow',
  'kit/test_released': 'slow',
}
