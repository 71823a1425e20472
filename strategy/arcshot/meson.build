foreach name, defines : flavours
  modules += shared_module(
    name.format('arcshot'),
    ['module.c', 'team.c'],
    c_args: defines,
    install: true,
    install_dir: resource_dir / 'strategy/arcshot',
    kwargs: module_settings,
  )
endforeach
