foreach name, defines : flavours
  modules += shared_module(
    name.format('bunker'),
    'bunker.c',
    c_args: defines,
    install: true,
    install_dir: resource_dir / 'strategy/bunker',
    kwargs: module_settings,
  )
endforeach
