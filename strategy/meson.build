# Each team builds once for every host. '@0@' stands for the team's name.
flavours = {
  '@0@': [],
  'Strategy4Blue': ['-DSS_HOST_MIDDLE_BLUE'],
  'Strategy4Yellow': ['-DSS_HOST_MIDDLE_YELLOW'],
  '@0@-v5': ['-DSS_HOST_V5'],
}
team_settings = {
  'dependencies': simurosot_dep,
  'include_directories': include_directories('.'),
  'gnu_symbol_visibility': 'hidden',
}
module_settings = team_settings + {
  'name_prefix': '',
  'link_args': windows ? ['-static', '-s'] : [],
}
yardstick = static_library('yardstick', 'yardstick/keeper.c', 'yardstick/squad.c', kwargs: team_settings)

modules = []
subdir('arcshot')
subdir('basic')
subdir('bunker')
subdir('idle')
subdir('nearest')
subdir('paper')
subdir('press')
