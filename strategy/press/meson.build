foreach name, defines : flavours
  modules += shared_module(
    name.format('press'),
    'press.c',
    c_args: defines,
    install: true,
    install_dir: resource_dir / 'strategy/press',
    kwargs: module_settings,
  )
endforeach
