program_tests += {
  'formats/test_samples': 'quick',
  'formats/test_spellings': 'quick',
}
