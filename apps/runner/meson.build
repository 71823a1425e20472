runner_sources = files('serve.c', windows ? 'main_windows.c' : 'main_posix.c')
if with_host
  foreach script : ['build_team.py', 'sitecustomize.py', 'team_sources.py', 'visual_cpp.py']
    configure_file(
      input: script,
      output: '@PLAINNAME@',
      copy: true,
      install: true,
      install_dir: resource_dir / 'apps/runner',
    )
  endforeach
endif
