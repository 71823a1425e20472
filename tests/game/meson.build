unit_tests += {
  'game/test_placement': [],
  'game/test_referee': [],
}
