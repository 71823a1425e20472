unit_tests += {
  'physics/test_motion': [],
  'physics/test_step': [],
  'physics/test_v5': [],
}
