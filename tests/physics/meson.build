unit_tests += {
  'physics/test_motion': [],
  'physics/test_step': [],
}
