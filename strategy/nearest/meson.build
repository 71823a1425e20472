foreach name, defines : flavours
  modules += shared_module(
    name.format('nearest'),
    ['choice.c', 'nearest.c'],
    c_args: defines,
    link_with: yardstick,
    install: true,
    install_dir: resource_dir / 'strategy/nearest',
    kwargs: module_settings,
  )
endforeach
