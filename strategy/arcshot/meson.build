arcshot_play = static_library(
  'arcshot-play',
  'field_roles.c',
  'fouls.c',
  'ideas.c',
  'keeper.c',
  'moves.c',
  'placement.c',
  'plays.c',
  'scrum.c',
  'search.c',
  'situation.c',
  'value.c',
  kwargs: team_settings,
)
foreach name, defines : flavours
  modules += shared_module(
    name.format('arcshot'),
    'arcshot.c',
    c_args: defines,
    link_with: arcshot_play,
    install: true,
    install_dir: resource_dir / 'strategy/arcshot',
    kwargs: module_settings,
  )
endforeach
