unit_tests += {
  'sensing/test_scoreboard': [],
}
