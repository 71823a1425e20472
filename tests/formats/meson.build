program_tests += {
  'formats/test_physics_settings': 'quick',
  'formats/test_samples': 'quick',
  'formats/test_spellings': 'quick',
}
