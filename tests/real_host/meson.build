program_tests += {
  'real_host/test_real_host': 'slow',
}
