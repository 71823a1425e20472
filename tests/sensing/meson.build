unit_tests += {
  'sensing/test_scoreboard': [],
  'sensing/test_sensing': [],
}
