scenario_names = ['blocked-post', 'blocked-wall', 'keeper-saves', 'moving-ball', 'open-goal', 'penalty', 'wall-ball', 'wall-push', 'with-keeper']
foreach restart : ['free-ball', 'goal-kick', 'kick-off', 'penalty', 'shoot-out']
  scenario_names += [restart + '-attack', restart + '-defend']
endforeach
foreach name : scenario_names
  configure_file(
    input: name + '.ini',
    output: '@PLAINNAME@',
    copy: true,
    install: with_host,
    install_dir: resource_dir / 'scenarios',
  )
endforeach
