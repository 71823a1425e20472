foreach name, defines : flavours
  modules += shared_module(
    name.format('idle'),
    'idle.c',
    c_args: defines,
    install: true,
    install_dir: resource_dir / 'strategy/idle',
    kwargs: module_settings,
  )
endforeach
