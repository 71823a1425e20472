foreach name, suite : {
  'test_cli': 'quick',
  'test_docs': 'slow',
  'test_install': 'slow',
  'test_new': 'quick',
  'test_new_builds': 'slow',
  'test_promise': 'slow',
}
  test('kit/' + name, python, args: files(name + '.py'), env: test_environment, suite: suite, timeout: 1200)
endforeach
