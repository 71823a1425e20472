foreach name, defines : flavours
  modules += shared_module(
    name.format('paper'),
    ['module.c', 'team.c'],
    c_args: defines,
    link_with: yardstick,
    install: true,
    install_dir: resource_dir / 'strategy/paper',
    kwargs: module_settings,
  )
endforeach
