program_tests += {
  'strategy/test_teams': 'slow',
}
