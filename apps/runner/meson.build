runner_sources = files('serve.c', windows ? 'main_windows.c' : 'main_posix.c')
if with_host
  configure_file(
    input: 'sitecustomize.py',
    output: '@PLAINNAME@',
    copy: true,
    install: true,
    install_dir: resource_dir / 'apps/runner',
  )
endif
