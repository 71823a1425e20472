foreach name, defines : flavours
  modules += shared_module(
    name.format('basic'),
    'basic.c',
    c_args: defines,
    link_with: yardstick,
    install: true,
    install_dir: resource_dir / 'strategy/basic',
    kwargs: module_settings,
  )
endforeach
