foreach name : ['keeper-saves', 'moving-ball', 'open-goal', 'penalty', 'wall-ball', 'with-keeper']
  configure_file(
    input: name + '.ini',
    output: '@PLAINNAME@',
    copy: true,
    install: with_host,
    install_dir: resource_dir / 'scenarios',
  )
endforeach
