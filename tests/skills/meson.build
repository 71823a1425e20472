unit_tests += {
  'skills/test_arc': [],
  'skills/test_drive': [],
}
