program_tests += {
  'formats/test_old_options': 'quick',
  'formats/test_physics_settings': 'quick',
  'formats/test_samples': 'quick',
  'formats/test_served': 'quick',
  'formats/test_spellings': 'quick',
  'formats/test_v5_replay': 'quick',
}
