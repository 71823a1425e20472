program_tests += {
  'players/test_isolation': 'quick',
  'players/test_rpc': 'quick',
}
