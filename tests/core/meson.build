unit_tests += {
  'core/test_geometry': [],
}
