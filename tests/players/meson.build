unit_tests += {'players/test_hosting': []}
program_tests += {
  'players/test_commands': 'quick',
  'players/test_isolation': 'quick',
  'players/test_match_day': 'quick',
  'players/test_naming': 'quick',
  'players/test_python_teams': 'quick',
  'players/test_rpc': 'quick',
  'players/test_saved_files': 'quick',
  'players/test_sources': 'slow',
}
