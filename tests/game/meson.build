unit_tests += {
  'game/test_game': [],
  'game/test_placement': [],
  'game/test_referee': [],
}
